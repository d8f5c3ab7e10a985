#include "line_generator.hpp"

#include "support/text.hpp"

namespace gated::shell {

std::string LineGenerator::line() {
  return "export X=x Y='y  z'; L=(l 'm n')\n" + fill('L', 3);
}

// In a form, ^ and a letter stand for what `fill` makes of the letter; ^N is one name throughout.
std::string LineGenerator::fill_one_of(const Forms& knowable, const Forms& others, int depth) {
  const std::size_t choice = below(knowable.size() + (knowable_ ? 0 : others.size()));
  const std::string_view form =
      choice < knowable.size() ? knowable[choice] : others[choice - knowable.size()];
  const std::string name = "n" + std::to_string(++names_);
  std::string text;
  for (std::size_t i = 0; i < form.size(); ++i) {
    if (form[i] != '^') {
      text += form[i];
    } else {
      text += form[++i] == 'N' ? name : fill(form[i], depth);
    }
  }
  return text;
}

std::string LineGenerator::fill(char kind, int depth) {
  switch (kind) {
    case 'W':
      return word();
    case 'C':
      return command(depth - 1);
    case 'Q':
      return shell_quoted(fill('L', depth));
    case 'S':  // Bash 5.2 loses the separator after a here-document inside $( ).
      while (true) {
        if (std::string list = fill('L', depth); !contains(list, "<<")) return list;
      }
    case 'G':
      return fill_one_of({"git ^N", "git ^N ^W", "git ^N ^W ^W", "'git' \\\n ^N ^W^W"},
                         {"git no^N", "git no^N ^W"}, depth);
    case 'D':
      return fill_one_of({"\"$HOME\"", "~/a", "~/b/../a", "\"$HOME\"/b/"},
                         {"~/\"$(echo a | tr a b)\""}, depth);
    default:
      return fill_one_of(
          {"^C", "^C; ^C", "^C\n^C", "^C && ^G", "cd ^D && ^C", "^C # it's; git data\n^C",
           "^C; ^C; ^C"},
          {"^C && ^C", "^C || ^C", "^C && ^C || ^C", "^C && ^C; ^C", "^C || ^C && ^C; ^C"}, depth);
  }
}

std::string LineGenerator::word() {
  return fill_one_of({"w",
                      "''",
                      "'a; git data'",
                      "\"b\n git data\"",
                      "c\\ \\;",
                      "$'d\\'\\t\\x41'",
                      "\"\\$(git data)\"",
                      "'`git data`'",
                      "${X}",
                      "\"$X\"",
                      "${Y}",
                      "\"$Y\"",
                      "\"${X:-e}\"",
                      "${Y:+f g}",
                      "\"${Y#*y}\"",
                      "{h,i}",
                      "{1..2}",
                      "\"$PWD\"",
                      "$(echo j  k)",
                      "\"`printf '%s-' \"$X\" l`\"",
                      "\\#",
                      "\"'\"",
                      "\"$(cat <<'E'\ngit data \"(x)\"\nE\n)\""},
                     {"${OUTSIDE}", "\"$OUTSIDE\"", "$(echo m n | tr m o)", "\"${L[@]}\"", "\"$@\"",
                      "${1}", "\"${i}\"", "${Y/y/p}", "$((1 + 2))", "\"${OUTSIDE:-q}\"", "${X%x}"},
                     0);
}

std::string LineGenerator::command(int depth) {
  if (depth <= 0 || below(3) == 0) {
    return fill_one_of({"^G",
                        "^G",
                        "^G",
                        "^G",
                        "^G 2>&1",
                        ">/dev/null ^G",
                        "cd ^D",
                        "X=^W",
                        "Y=^W^W",
                        "X+=r",
                        "X=^W ^G",
                        "command ^G",
                        "env X=s ^G",
                        "nice -n 1 ^G",
                        "{ G='git ^N'; $G ^W; }",
                        "echo git data",
                        "{ cat <<E >/dev/null\ngit data $X \\`git data\\`\nE\n}",
                        ": 'git data' \"git data\"",
                        "{ cat <<-'E'\n\t$(git data)\n\tE\n}",
                        "unused() { git data; }"},
                       {"false", "read X <<<t", "L+=(\"$X\" $Y)", "set -- ^W ^W", "shift",
                        "unset Y", "! ^G", "Y=$OUTSIDE", "echo u | xargs ^G",
                        "{ git no^N || exit; }", "find ~/a -exec git ^N {} \\;"},
                       depth);
  }
  return fill_one_of(
      {"( ^L )", "{ ^L; }", ": \"$( ^S )\"", "bash -c ^Q", "eval ^Q", "{ ^N() { ^L; }; ^N ^W; }",
       "for i in 1 'v w'; do ^L; done", "{ bash <<'^N'\n^L\n^N\n}", "printf %s ^Q | bash",
       "{ ^L; } | cat", "{ cat <<^N\n$( ^G )\n^N\n}", "bash -c ^Q name ^W"},
      {"if ^L; then ^L; fi", "if ^L; then ^L; else ^L; fi", "case $X in x) ^L;; *) ^L;; esac",
       "for i in $OUTSIDE; do ^L; done", "for i in 1 2; do ^L && break; ^L; done",
       "for i in $OUTSIDE; do ^L || continue; ^L; done", "while ^L; do ^L; break; done",
       "{ ^N() { local X=^W; ^L || return; ^L; }; ^N; }", "( trap ^Q EXIT; ^L )",
       ": ${OUTSIDE:+$( ^G )}", "{ ( ^L ) & wait; }", "( set -e; ^L )"},
      depth);
}

}  // namespace gated::shell
