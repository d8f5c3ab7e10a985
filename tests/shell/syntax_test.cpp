#include "outline.hpp"
#include "testing/catch.hpp"

namespace gated::shell {

TEST_CASE("quotes, escapes and continuations make the words that bash would") {
  check_outlines({
      {"", ""},
      {" \n\t# nothing\n", ""},
      {R"('git' "push" origin '+topic')", "git push origin +topic"},
      {R"(g\it pu''sh "" a\ b)", "git push [] [a b]"},
      {R"(a "\$x \" \\ \n" '\')", R"(a [$x " \ \n] \)"},
      {R"(git $'pu\x73h' $'\147\u00e9\'' $'a\0b' $"c")", "git push gé' a c"},
      {"git \\\n  pu\\\nsh \"a\\\nb\" 'c\\\nd'", "git push ab [c\\\nd]"},
      {"a &\\\n& b; i\\\nf c; then\\\n d; fi; X\\\nY=1 e", "a; b; c; d; XY=1 e"},
      {"a $ b$ \"$\" \\", "a $ b$ $ \\"},
      {"a#b #c\nd $#e", "a#b; d <$#e>*"},
      {"# let's ship\ngit push # it's ready", "git push"},
      {"a # continued \\\nb", "a; b"},
      {"echo if then } fi done", "echo if then } fi done"},
      {"ls !(a|b) *.@(c|$(d))", "d; ls !(a|b) <*.@(c|$(d))>*"},
  });
}

TEST_CASE("commands are found in every compound") {
  check_outlines({
      {"a; b\nc && d ||\n e | f |& g & h", "a; b; c; d; e; f; g; h"},
      {"(a); { b; }; { (c) }; ! d; !(e)", "a; b; c; d; e"},
      {"time a; time -p b | c; time (d); time { e; }", "a; b; c; d; e"},
      {"if a; then b; elif c; then d; else e; fi", "a; b; c; d; e"},
      {"while a; do b; done; until c\ndo d\ndone", "a; b; c; d"},
      {"for x in $y; do a; done; for x; do b; done; for x do c; done", "a; b; c"},
      {"for ((i = 0; i < $(a); i++)); do b; done; for ((;;)) { c; }", "a; b; c"},
      {"select x in p q; do a; done", "a"},
      {"case $(a) in p|q) b;; (r) c;& esac2) d;;& *) e\nesac; f", "a; b; c; d; e; f"},
      {"case x in esac; case x in y) ;; esac; a", "a"},
      {"[[ -n $(a) && ( b < c ) || $x =~ ^(d|#)$ ]] && e", "a; e"},
      {"(( x = $(a) << 2 )) && b", "a; b"},
      {"((a); b); x=$((c); d)", "a; b; c; d"},
      {"coproc a b; coproc NAME { c; }", "a b; c"},
      {"x=(p $(a) # it's\n q); b", "a; b"},
  });
}

TEST_CASE("commands are found in every substitution") {
  check_outlines({
      {R"sh(echo "result: $(git push 2>&1)")sh", "git push; echo <result: $(git push 2>&1)>"},
      {"x=`a \\`b\\``", "b; a <`b`>*"},
      {R"(x="`a \"b c\"`")", "a [b c]"},
      {"x=$(case $y in z) a;; esac)", "a"},
      {"x=$(a ')' # )\n)", "a )"},
      {"x=${y:-$(a)}${y/$(b)/`c`}${y[$(d)]}", "a; b; c; d"},
      {R"sh(x="${y:-"$(a "}")"}" z="${y//'"'/$(b)}")sh", "a }; b"},
      {R"(x=${y:-'$(a)'} z="${y:-'$(b)'}")", "b"},
      {"x=$((1 + $(a))) y=$[`b`]", "a; b"},
      {"diff <(a) x>(b)", "a; b; diff <<(a)> <x>(b)>"},
      {"a >$(b) <<<$(c)", "b; c; a > <$(b)>*"},
  });
}

TEST_CASE("data is never a command") {
  check_outlines({
      {"rg 'git push' docs", "rg [git push] docs"},
      {"git commit -m \"notes\n\nthen git push -f\"", "git commit -m [notes\n\nthen git push -f]"},
      {R"sh(a '$(git push)' "\$(git push) \`x\`")sh", "a [$(git push)] [$(git push) `x`]"},
      {"git commit -m \"$(cat <<'M'\nfit 3\" disks (it's\nM\n)\" && git push",
       "cat; git commit -m [fit 3\" disks (it's]; git push"},
      {"x=$(cat <<M\ngit push\nM); a", "cat; a"},
      {"cat >f <<'E'\n$(git push)\nE\na", "cat > f; a"},
      {"cat <<\\E; cat <<\"F\"G\n`git push`\nE\n`git push`\nFG\na", "cat; cat; a"},
      {"cat <<E\ngit push\n E\nE x\n\\$(git push)\nE\na", "cat; a"},
      {"cat <<-E\n\tgit push\n\tE\na", "cat; a"},
      {"cat <<E\nb\\\nE\ngit push\nE\na", "cat; a"},
      {"cat <<E\ngit push", "cat"},
      {"cat <<''\ngit push\n\na", "cat; a"},
      {"cat <<<'git push'", "cat"},
      {"x='git push'; y=(git push); f() { git push; }", ""},
      {"case x in 'git push'|git) ;; esac; [[ git == push ]]", ""},
      {"x='; git push'; a $x", "a ; git push"},
      {"x='$(git push)'; a \"$x\"", "a [$(git push)]"},
      {"ssh host git push; docker exec c git push", "ssh host git push; docker exec c git push"},
  });
}

TEST_CASE("an unquoted here-document runs its substitutions, and the line goes on after it") {
  check_outlines({
      {"cat <<E\n'$(a)' \"`b`\"\nE\nc", "a; b; cat; c"},
      {"cat <<E && a\nb\nE\nc", "cat; a; c"},
      {"cat <<E |\nb\nE\nc", "cat; c"},
      {"cat <<E $(a\nb)\nc\nE", "a; b; cat <$(a\nb)>*"},
      {"cat <<E\n$(a) one ` alone\nE\nb", "a; cat; b"},
      {"cat <<'E'\nb\\\nE\na", "cat; a"},
      {"x=$((1 << 2))\na", "a"},
  });
  CHECK(read_at_work("x=1; cat <<-E\n\t$x \\$y\n\tE").commands[0].input->is("1 $y\n"));
  CHECK(read_at_work("cat <<<'a b'").commands[0].input->is("a b\n"));
  CHECK_FALSE(read_at_work("cat <<E\n$x\nE").commands[0].input->known);
}

TEST_CASE("redirections name the files that are read and written") {
  check_outlines({
      {"git push>out", "git push > out"},
      {">a 2>>b c <d &>e &>>f >|g 3<>h >&i", "c < d > a > b > e > f > g > h > i"},
      {"a 2>&1 >/dev/null 2>/dev/stderr >&- <&3 {fd}>&2", "a"},
      {"a 2 >b c2>d", "a 2 c2 > b > d"},
      {">a", "> a"},
      {"{ a; } >b; while read x; do c; done <d", "> b; a; < d; c"},
      {"f() { a; }; f >b; bash -c c >d; exec >e; cd . >g", "> b; a; > d; c; > e; > g"},
  });
}

TEST_CASE("each command says where its output goes") {
  using Output = SimpleCommand::Output;
  const auto [line, output, appends] = GENERATE(table<std::string, Output, bool>({
      {"a", Output::shown, false},
      {"a 2>f", Output::shown, false},
      {"a | b", Output::piped, false},
      {"a >&2 | b", Output::shown, false},
      {"x=$(sudo a)", Output::captured, false},
      {"b <(a)", Output::captured, false},
      {"a >/dev/null", Output::redirected, false},
      {"{ a; } >>f", Output::redirected, true},
  }));
  INFO(line);
  const Script script = read_at_work(line);
  const SimpleCommand& command = script.commands.at(script.commands[0].words.empty() ? 1 : 0);
  CHECK(command.output == output);
  CHECK(command.appends == appends);
}

TEST_CASE("bad syntax is reported, and what came before it is listed") {
  const auto [line, listed, error] = GENERATE(table<std::string, std::string, std::string>({
      {"a\nb 'c", "a", "syntax error on line 2: expected a closing '"},
      {"a && b \"c", "a", "syntax error on line 1: expected a closing \" before the end"},
      {"a; if b; then c", "a", "syntax error on line 1: expected fi before the end"},
      {"a; b $(c", "a", "syntax error on line 1: expected ) before the end"},
      {"a; b ${c", "a", "syntax error on line 1: expected } before the end"},
      {"a; fi", "a", "syntax error on line 1: expected a command"},
      {"a |", "", "syntax error on line 1: expected a command before the end"},
      {"a >", "", "syntax error on line 1: expected a word before the end"},
      {"sh -c 'a; b \"'; c", "a; c",
       "syntax error on line 1: expected a closing \" before the end"},
  }));
  INFO(line);
  const Script script = read_at_work(line);
  CHECK(outline(script) == listed);
  CHECK(script.error == error);
}

}  // namespace gated::shell
