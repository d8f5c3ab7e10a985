#include "shell/programs.hpp"

#include "outline.hpp"
#include "testing/catch.hpp"

namespace gated::shell {

TEST_CASE("these commands only read") {
  const std::string line =
      GENERATE(as<std::string>{}, "echo $x", "/bin/ls -la", "cat a 2>/dev/null",
               "grep -rn x . 2>&1", "[ -f x ]", "sleep 1", "timeout 5 tail -f x",
               "sed -n '1,5p;$p' x", "sed -E -e 's/a\\/w/b/g' -e /w/d wide", "sort -u x",
               "find . -name '*.py'", "rg x", "awk -F: '{print $1}' x", "uniq -c", "tee", "<x",
               "gatectl check", "gatectl findings --all", "gatectl mask .env", "gatectl wait");
  INFO(line);
  CHECK(only_reads(read_at_work(line).commands.at(0)));
}

TEST_CASE("these commands may write") {
  const std::string line = GENERATE(
      as<std::string>{}, "echo a >x", ">x", "git status", "make", "$x", "./test", "bin/cat x",
      "sed -i s/a/b/ x", "sed -ni p x", "sed --in-place p x", "sed 's/a/b/w y' x", "sed 1e x",
      "sed -e p -e 'w y' x", "sed p x -i", "sed -f y x", "sed $x y", "sort -uo y x",
      "sort --out=y x", "find . -delete", "find . -exec a {} +", "find . -fprintf y %p",
      "rg --pre=a x", "awk '{print > \"y\"}' x", "awk -i inplace 1 x", "uniq x y", "tee y",
      "uv run cat x", "script -c ls log", "source x", "gatectl init", "gatectl waive x",
      "gatectl memory add x", "gatectl $x", "gatectl mask .env >x");
  INFO(line);
  CHECK_FALSE(only_reads(read_at_work(line).commands.at(0)));
}

}  // namespace gated::shell
