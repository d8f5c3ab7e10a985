#include <string>
#include <vector>

#include "outline.hpp"
#include "testing/catch.hpp"

namespace gated::shell {

TEST_CASE("variables that the line sets are known, and no others") {
  check_outlines({
      {R"(B=main; git push origin "$B" ${B}x)", "git push origin main mainx"},
      {R"(a $B "$B" x"$B"y)", "a <$B>* <$B> <x$By>"},
      {R"(G="git  push"; $G; "$G")", "git push; [git  push]"},
      {R"(E=; a $E "$E" x$E)", "a [] x"},
      {R"(A=" p q "; a x${A}y)", "a x p q y"},
      {"A=1; A+=2; B=$A; A=3; a $A $B", "a 3 12"},
      {"A=1; A=2 a $A; b $A", "A=2 a 1; b 1"},
      {R"(A="git push $R"; $A)", "git push <$R>*"},
      {R"(A=$(b); a "$A" $A)", "b; a <$A> <$A>*"},
      {"A=$(echo p q); a $A", "echo p q; a p q"},
      {"printf -v A '%s-%s' p q; a $A", "a p-q"},
      {"A=1; read -r A; a $A", "a <$A>*"},
      {"A=1; B=1; C=1; ((A++)); let B=2; a $A $B $((C + 1)) $C", "a <$A>* <$B>* <$((C + 1))> 1"},
      {"A=1; source x; a $A", "source x; a <$A>*"},
      {"A=1; . ./x; a", "source ./x; a"},
      {"declare -i A; A=1+1; a $A", "a <$A>*"},
      {"A=1; declare -n R=A; R=2; a $A", "a <$A>*"},
      {"A=p,q; IFS=,; a $A \"$A\"", "a <$A>* p,q"},
      {"A='p q'; IFS=$'\\n'; a $A", "a [p q]"},
      {"a ~ ~/x x~ '~' ~bob p=~/y $HOME $PWD $(pwd)",
       "pwd; a /home /home/x x~ ~ <~bob> p=/home/y /home /w /w"},
  });
}

TEST_CASE("parameter operations and arrays") {
  check_outlines({
      {"A=; B=b; a ${A:-p q} ${A-x} ${B:-x} ${B:+y} ${A:+z} ${C:-x}", "a p q b y <${C:-x}>*"},
      {"A=; : ${A:=p}; B=b; a $A ${B:?no}", "a p b"},
      {"B=b; a ${B:-$(never)}", "a b"},
      {"A=p/q/r.c; a ${A#*/} ${A##*/} ${A%.c} ${A%/*} ${A%%/*} ${A#x}",
       "a q/r.c r.c p/q/r p/q p p/q/r.c"},
      {"A=p; a ${A/p/q} ${#A} ${A^^} ${!A}", "a <${A/p/q}>* <${#A}>* <${A^^}>* <${!A}>*"},
      {R"(A=(git push); A+=("p q"); "${A[@]}"; a ${A[1]} $A "${A[*]}")",
       "git push [p q]; a push git [git push p q]"},
      {R"(A=(); a "${A[@]}" "${B[@]}" "$@")", "a <${B[@]}>* <$@>*"},
      {R"(A=(p $X q); a "${A[0]}" "${A[2]}" "${A[@]}")", "a p <${A[2]}> p <$X>* q"},
      {"A=(p q); A[1]=r; a ${A[1]}", "a <${A[1]}>*"},
      {R"(set -e -o pipefail -- p "q r" s; shift; a "$@" $2 $3)", "a [q r] s s"},
  });
}

TEST_CASE("braces and patterns") {
  check_outlines({
      {"git {push,origin} a{b,c{d,e}}f", "git push origin abf acdf acef"},
      {"a {1..3} {03..1..2} {c..a} x{,y}", "a 1 2 3 03 01 c b a x xy"},
      {"a {} {x} '{p,q}' @{u} HEAD@{1} {p,q", "a {} {x} {p,q} @{u} HEAD@{1} {p,q"},
      {"a {1..99999999}", "a <{1..99999999}>*"},
  });
  const std::vector<Word> words =
      read_at_work("X=*; [ *.py '*' a? [ab] $X \"$X\"").commands[0].words;
  std::string globs;
  for (const Word& word : words) globs += word.glob ? 'y' : 'n';
  CHECK(globs == "nynyyyn");
}

TEST_CASE("the quoted parts of a pattern are escaped") {
  const auto [line, want] = GENERATE(table<std::string, std::string>({
      {"a [id]/*.ts", "[id]/*.ts"},
      {"a '[id]'/*.ts", R"(\[id]/*.ts)"},
      {R"(a "*?"\*?)", R"(\*\?\*?)"},
      {R"(a 'x\y'*)", R"(x\\y*)"},
      {R"(D='[id]'; a "$D"/$D)", R"(\[id]/[id])"},
  }));
  INFO(line);
  CHECK(read_at_work(line).commands.at(0).words.at(1).pattern == want);
}

TEST_CASE("the environment holds what was exported") {
  check_outlines({
      {"A=1 B=$A a; b", "A=1 B=1 a; b"},
      {"A=1; a; export A B='p q'; b", "a; A=1 B=[p q] b"},
      {"X='p q'; export A=$X; a", "A=[p q] a"},
      {"export A={p,q}; B={p,q}; a $B", "A=q a {p,q}"},
      {"set -a; A=1; a", "A=1 a"},
      {"declare -x A=1; export -n A; unset B; a", "-A -B a"},
      {"a && export A=1; b", "a; A=<$A> b"},
      {"(export A=1); a", "a"},
      {"A=1 sh -c 'a; B=2 b'", "A=1 a; A=1 B=2 b"},
      {"f() { a; }; A=1 f; b", "A=1 a; b"},
      {"export A=1; env -u A B=2 a; env -i C=3 b", "-A B=2 a; C=3 b"},
  });
  CHECK(read_at_work("env -i a").commands[0].clears_environment);
  CHECK(read_at_work("sudo a").commands[0].clears_environment);
  CHECK_FALSE(read_at_work("sudo -E a").commands[0].clears_environment);
  CHECK(read_at_work("export $(cat .env); a").commands.back().unknown_environment);
  CHECK(read_at_work("env $(cat .env) git push").commands.back().unknown_environment);
  CHECK_FALSE(read_at_work("export A=$B; a").commands.back().unknown_environment);
  CHECK(read_at_work("A=1; (export B); C=1 x; env D=1 y; unset E; sh -c 'F=1'; read G; A=2")
            .variables_touched == std::vector<std::string>{"A", "B", "C", "D", "E", "F", "G"});
}

TEST_CASE("the folder follows cd") {
  check_outlines({
      {"cd ../x && a", "/x: a"},
      {"cd x; a; cd ./y/../z/; b", "/w/x: a; /w/x/z: b"},
      {"cd x || exit 1; a", "/w/x: a"},
      {"cd x || { b; exit; }; a", "b; /w/x: a"},
      {"if ! cd x; then exit; fi; a", "/w/x: a"},
      {"cd x && a; b", "/w/x: a; /w/x: b"},
      {"export A && cd x\na", "/w/x: a"},
      {"a && cd x && b", "a; /w/x: b"},
      {"if a; then cd x; b; else c; fi", "a; /w/x: b; c"},
      {"if a; then cd /x; else cd /x; fi; b", "a; /x: b"},
      {"R=../svc; cd -P -- \"$R\"; a", "/svc: a"},
      {"cd; a; cd ~/x; b; cd /; cd ..; cd y; c", "/home: a; /home/x: b; /y: c"},
      {"cd x; cd -; a; cd $OLDPWD; b", "a; /w/x: b"},
      {"pushd x; pushd /y; popd; a; popd; b", "/w/x: a; b"},
      {"D=$(pwd); cd $X; cd \"$D\"; a", "pwd; a"},
      {"(cd x; a); b; y=$(cd x); cd x | c; cd x & d", "/w/x: a; b; c; d"},
      {"{ cd x; }; eval cd y; builtin cd z; a", "/w/x/y/z: a"},
      {"f() { cd x; }; f; a; sh -c 'cd y'; b", "/w/x: a; /w/x: b"},
  });
}

TEST_CASE("what differs between ways through the line is not known") {
  check_outlines({
      {"a && cd x; b", "a; ?: b"},
      {"cd x || cd y; a", "?: a"},
      {"if a; then cd x; fi; b; cd /y; c", "a; ?: b; /y: c"},
      {"case $X in p) cd x;; esac; a", "?: a"},
      {"case $X in p) cd x;& q) a;; esac", "?: a"},
      {"cd $X; a; cd /w; cd x*; b; cd /w; popd; c", "?: a; ?: b; ?: c"},
      {"CDPATH=/y; cd x; a", "?: a"},
      {"B=p; a || B=q; b $B", "a; b <$B>*"},
      {"B=p; if a; then B=q; b $B; else b $B; fi", "a; b q; b p"},
      {"B=p; while a; do b $B; B=q; done", "a; b <$B>*"},
      {"B=p; C=p; while a; do b $C; C=$B; B=q; done", "a; b <$C>*"},
      {"B=p; while a; do b $B; done; c $B", "a; b p; c p"},
      {"for d in */; do a; cd $d; done", "?: a"},
      {"for d in $X; do (cd x; a); done; b", "/w/x: a; b"},
      {"for d in p q; do cd /$d; a && break; done; b", "/p: a; /q: a; ?: b"},
      {"f() { a || return; cd x; }; f; b", "a; ?: b"},
  });
  CHECK_FALSE(read_script("cd x; a ~", {}).commands[0].cwd);
  CHECK_FALSE(read_script("cd x; a ~", {}).commands[0].words[1].known);
}

TEST_CASE("loops over literal words are unrolled, and functions expanded") {
  check_outlines({
      {"for r in p 'q r'; do git push \"$r\"; done", "git push p; git push [q r]"},
      {"for r in p q; do a; break; b; done; for r in p q; do continue; c; done", "a"},
      {"for r in p q; do for s in 1 2; do a $r$s; continue 2; done; done", "a p1; a q1"},
      {"for r in {1..100}; do a $r; done", "a <$r>*"},
      {"f() { git push \"$@\"; }; f origin 'p q'", "git push origin [p q]"},
      {"function f { a $1; }; function g() ( f $2 ); g p q", "a q"},
      {"f() { for x; do a $x; done; }; f p q", "a p; a q"},
      {"A=1; f() { local A=2 B; a $A $B; }; f; b $A", "a 2; b 1"},
      {"f() { local A=(p q); a ${A[@]}; }; A=1; f; b $A", "a p q; b 1"},
      {"git() { command git -C x \"$@\"; }; git push", "git -C x push"},
      {"git() { :; }; env git push; unset -f git; git pull", "git push; git pull"},
      {"a && git() { b; }; git push", "a; git push; b"},
      {"(f() { a; }); f", "f"},
      {"f() { git push $1 || { sleep 1; f $1; }; }; f p; a", "git push p; sleep 1; ?: a"},
      {"f() { a; }; sh -c f; export -f f; bash -c f", "f; f; a"},
      {"alias gp='git push'\ngp origin", "git push origin; gp origin"},
      {"alias git='git -v'\ngit push", "git -v push; git push"},
      {"a; exit; b", "a"},
      {"return; break; (exit); a", "a"},
  });
}

TEST_CASE("the usual ways to name the current branch become marks") {
  check_outlines({
      {"a $(git branch --show-current)", "git branch --show-current; a %branch%"},
      {"B=`git rev-parse --abbrev-ref HEAD 2>/dev/null`; C=$B; a \"$C:x\"",
       "git rev-parse --abbrev-ref HEAD; a %branch%:x"},
      {"a $(git symbolic-ref -q --short HEAD)", "git symbolic-ref -q --short HEAD; a %branch%"},
      {"R=$(git symbolic-ref HEAD); a $R ${R#refs/heads/} ${R##*/}",
       "git symbolic-ref HEAD; a refs/heads/%branch% %branch% <${R##*/}>*"},
      {"sh -c \"a '$(git rev-parse HEAD)'\"", "git rev-parse HEAD; a %head%"},
      {"cd \"$(git rev-parse --show-toplevel)/x\"; a; cd ../..; b",
       "git rev-parse --show-toplevel; %top%/x: a; %top%/..: b"},
      {"B=$(git branch --show-current || echo main); a $B",
       "git branch --show-current; echo main; a <$B>*"},
      {"B=$(git branch --show-current | b); a $B", "git branch --show-current; b; a <$B>*"},
      {"B=$(GIT_DIR=x git branch --show-current); a $B",
       "GIT_DIR=x git branch --show-current; a <$B>*"},
      {"git() { echo x; }; a $(git branch --show-current)", "echo x; a x"},
      {"a \x01"
       "branch\x01 $'\\x010\\x03'",
       "a <\xef\xbf\xbd"
       "branch\xef\xbf\xbd>* <\xef\xbf\xbd"
       "0\x03>"},
  });
}

TEST_CASE("marks remember where and when they were made") {
  const auto last = [](std::string_view line) { return read_at_work(line).commands.back(); };
  CHECK(last("B=$(git branch --show-current); cd x; a $B").marks_cwd == "/w");
  CHECK(last("a $(git -C ../x branch --show-current)").marks_cwd == "/x");
  CHECK(last("a $(cd x && git branch --show-current)").marks_cwd == "/w/x");
  CHECK(last("cd $(git rev-parse --show-toplevel); a $(git rev-parse HEAD)").marks_cwd == "/w");
  CHECK(last("b; B=$(git branch --show-current); git switch x; a $B").marks_index == 1);
  CHECK(last("a $(git rev-parse HEAD) $(git branch --show-current)").words[2].known);
  CHECK_FALSE(last("a $(git rev-parse HEAD) $(git -C x rev-parse HEAD)").words[2].known);
  CHECK_FALSE(last("A=$(git rev-parse HEAD); git pull; a $A $(git rev-parse HEAD)").words[2].known);
}

}  // namespace gated::shell
