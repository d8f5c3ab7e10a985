#include <string>

#include "outline.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::shell {
namespace {

std::string outline_with_p(const std::string& code) {
  return outline(read_at_work("bash -c " + shell_quoted(code) + " dev.sh p"));
}

}  // namespace

TEST_CASE("a branch that a script's literal arguments rule out is not followed") {
  const auto [code, want] = GENERATE(table<std::string, std::string>({
      {"case $1 in q) a;; r|p) b;; *) c;; esac; d", "b; d"},
      {"case \"${2:-z}\" in p) a;; *) c;; z) d;; esac", "c"},
      {"case ${1:?}q in q*) a;; p*) cd x;; esac; b", "/w/x: b"},
      {"case $1 in p) a;& q) b;; r) c;; esac", "a; b"},
      {"case $1 in p) shift; a \"$@\";; q) b;; esac", "a"},
      {"f() { a; }; set -euo pipefail; trap c EXIT; case $1 in p) b;; q) f;; esac", "b; c"},
      {"if [[ $1 == q ]]; then a; elif [[ $1 != q* ]]; then b; else c; fi", "b"},
      {"[ \"$1\" = q ] && a; test \"$2\" != q || b", "[ p = q ]; test [] != q"},
      {"[[ $1 != q ]] && exit; a", ""},
  }));
  INFO(code);
  CHECK(outline_with_p(code) == want);
}

TEST_CASE("nothing but the arguments and literal text rules a branch out") {
  const std::string code = GENERATE(
      as<std::string>{}, "m=$1; case $m in q) git push;; esac",
      "m=q; cd x && m=p; [ $m = q ] && git push",
      "e=$(a 2>&1 >/dev/null); [ \"$e\" != '' ] && git push",
      "OPTIND=1; while getopts p o; do :; done; [ $OPTIND != 1 ] && git push",
      "f=0; trap 'f=1' ERR; false; [ $f = 1 ] && git push",
      "x=p; f() { x=q; }; \"$g\"; [ $x = q ] && git push",
      "x=p; printf -v \"$v\" q; [ $x = q ] && git push", "case ${2:-$x} in q) git push;; esac",
      "case $0 in q) git push;; esac", "case $1 in $x) git push;; esac",
      "case $1 in P) git push;; esac", "case $1 in [a-z]) git push;; esac",
      "case $1 in '*') ;; p) git push;; esac", "case $1 in $x) ;& q) git push;; esac",
      "case $1 in p) ;;& q) ;; *) git push;; esac", "case ~ in /*) git push;; esac",
      "IFS=p; [ $1 != q ] || git push", "[ \"$1\"* = pq ] && git push",
      "[ \"$1\" == p ] || git push", "[[ $1 == q || -n x ]] && git push",
      "[[ $1 == p ]] >/no/file || git push", "test() { :; }; test \"$1\" = q && git push",
      // Not at the top level.
      "f() { [[ $1 == q ]] && git push; }; f $x", "trap '[[ $1 == q ]] && git push' EXIT; shift",
      "while a; do ([[ $1 == q ]] && git push); shift; done",
      "for i in $x; do [[ $1 == q ]] && git push; . ./args; done");
  INFO(code);
  CHECK(contains(outline_with_p(code), "git push"));
}

TEST_CASE("arguments that may have changed rule nothing out") {
  const std::string before =
      GENERATE(as<std::string>{}, "shift", "set -- q", "set - q", "set -e q", "set -o $x",
               "x=-e; set $x", ". ./args", "source <(a)", "eval \"$x\"", "$x", "x=a; $x",
               "command shift", "builtin shift", "A=b \\shift", "a && shift", "a | shift",
               "trap shift DEBUG", "trap $x EXIT", "f() { trap shift USR1; }; f", "argv=(q)");
  INFO(before);
  CHECK(contains(outline_with_p(before + "; case $1 in z) git push;; esac"), "git push"));
}

TEST_CASE("arguments that were not given as literal text rule nothing out") {
  const std::string form = GENERATE(
      as<std::string>{}, "m=p; sh -c CODE _ $m", "sh -c CODE _ \"$(echo p)\"", "sh -c CODE _ p*",
      "m=p; eval \"sh -c \\\"\\$c\\\" _ $m\"", "xargs sh -c CODE _",
      "m=p; f() { sh -c CODE _ $1; }; f $m", "m=p; sh -c \"case $m in q) git push;; esac\"",
      "set -- p; case $1 in q) git push;; esac");
  const std::string code = "'case $1 in q) git push;; esac'";
  const std::string line = "c=" + code + "; " + replace_all(form, "CODE", code);
  INFO(line);
  CHECK(outline(read_at_work(line)).ends_with("git push"));
  const std::string literal = "sh -c " + code + " _ p";
  CHECK(read_script(literal, {}).commands.empty());
  CHECK(read_script(literal, {.as_written = false}).commands.size() == 1);
}

}  // namespace gated::shell
