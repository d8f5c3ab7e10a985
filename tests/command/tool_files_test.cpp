#include "command/tool_files.hpp"

#include <string>
#include <vector>

#include "command/earlier_writes.hpp"
#include "command/printed_files.hpp"
#include "fixture.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::command {
namespace {

const fs::path top = "/w";

std::string listed(const std::vector<fs::path>& paths) {
  return join({paths.begin(), paths.end()}, " ");
}

}  // namespace

TEST_CASE("the files that a line reads and writes") {
  const auto [text, read, written] = GENERATE(table<std::string, std::string, std::string>({
      {"cd x && cat a ../b ~/c", "/w/x/a /w/b /home/c", ""},
      {"head -n 5 a; grep -A 3 word b; cat -- -c", "/w/a /w/b /w/-c", ""},
      {"tr a b <in >out 2>/dev/null", "/w/in", "/w/out"},
      {"make | tee -a log; cp a b; mv c d", "", "/w/log /w/b /w/d"},
      {"cat \"$(git rev-parse --show-toplevel)/a\"", "/w/a", ""},
      {"echo a.go; ls b.go", "", ""},
  }));
  INFO(text);
  const ToolFiles files = files_of(read_in(top, text), {top, top});
  CHECK(listed(files.read) == read);
  CHECK(listed(files.written) == written);
}

TEST_CASE("a write's content is known only if the line spells it out") {
  const auto [text, want] = GENERATE(table<std::string, std::string>({
      {"echo a b >f", "a b\n"},
      {"echo a >>f", "old\na\n"},
      {"cat >f <<'E'\n$a\nE", "$a\n"},
      {"tee -a f <<<a", "old\na\n"},
      {"cat >f <<E\n$a\nE", "unknown"},
      {"echo * >f", "unknown"},
      {"echo a 2>f", "unknown"},
      {"sed -i s/a/b/ f", "unknown"},
  }));
  INFO(text);
  const std::vector<FileChange> changes = changes_of(read_in(top, text), {top, top});
  REQUIRE(changes.size() == 1);
  CHECK(changes[0].path == "/w/f");
  CHECK(content_after(changes[0], "old\n").value_or("unknown") == want);
}

TEST_CASE("an edit is applied as a file tool would apply it") {
  using Edits = std::vector<FileChange::Replacement>;
  const auto [before, edits, want] = GENERATE(table<std::string, Edits, std::string>({
      {"a a", {{.old_text = "a", .new_text = "b"}}, "b a"},
      {"a a", {{"a", "b", true}, {"b b", "c"}}, "c"},
      {"a\r\nb\r\n", {{.old_text = "a\nb", .new_text = "c\nd"}}, "c\r\nd\r\n"},
      {"a", {{.old_text = "a\n", .new_text = "b\n"}}, "b\n"},
      {"a", {{.old_text = "x", .new_text = "b"}}, "fails"},
  }));
  CHECK(content_after({.replacements = edits}, before).value_or("fails") == want);
}

TEST_CASE("brackets are a pattern only where the line leaves them unquoted") {
  const auto [text, want] = GENERATE(table<std::string, std::string>({
      {"cat *.ts", "a.ts"},
      {"cat '[id]'/*.ts", "[id]/b.ts"},
      {"cd '[id]' && cat *.ts", "[id]/b.ts"},
      {"cat [id]/*.ts", "i/c.ts"},
      {"cat \"$(git rev-parse --show-toplevel)\"/*.ts", "a.ts"},
      {"cat *.go", "*.go"},
  }));
  INFO(text);
  const testing::Sandbox box;
  box.sh("mkdir -p '[w]/[id]' '[w]/i'; cd '[w]'; touch a.ts '[id]/b.ts' i/c.ts");
  const fs::path cwd = box.root() / "[w]";
  const shell::Script script = read_in(cwd, text);
  CHECK(listed(files_named_by(script.commands.back(), {cwd, cwd}).at(0).on_disk()) ==
        (cwd / want).string());
}

TEST_CASE("which earlier commands may affect a file") {
  const auto [text, if_tracked, if_new] = GENERATE(table<std::string, bool, bool>({
      {"sed -i s/a/b/ src/a.py", true, true},
      {"python -c 'open(\"src/a.py\", \"w\")'", true, true},
      {"rm -r src", true, true},
      {"echo '*.py' >>.gitignore", false, true},
      {"rm -r sr", false, false},
      {"pytest src", false, false},
      {"git tag -m 'mend a.py' v1", false, false},
  }));
  INFO(text);
  EarlierWrites earlier;
  earlier.add(read_in(top, text).commands.at(0), {top, top});
  CHECK(earlier.may_affect("/w/src/a.py", false) == if_tracked);
  CHECK(earlier.may_affect("/w/src/a.py", true) == if_new);
}

TEST_CASE("the lines of a file that reach the agent") {
  const auto [text, want] = GENERATE(table<std::string, std::string>({
      {"cat f", "1234"},
      {"echo \"$(cat f)\"", "1234"},
      {"head -n 2 f", "12"},
      {"tail -n +3 f", "34"},
      {"sed -n 2,3p f", "23"},
      {"grep -i -A1 b f", "23"},
      {"cat f | grep -v A | head -1", "2"},
      {"sort -r f | head -1", "1234"},  // any line may come first
      {"cat f | base64", "encoded 1234"},
      {"cat f >g; cat f | wc -l; grep -c A f; cut -d= -f1 f; x=$(cat f)", ""},
  }));
  INFO(text);
  const shell::Script script = read_in(top, text);
  std::string shown;
  for (const Printing& printing : printings_in(script)) {
    if (printing.encoded) shown += "encoded ";
    for (const int line : lines_printed("A=1\nB=2\nC=3\nD=4", script, printing)) {
      shown += std::to_string(line);
    }
  }
  CHECK(shown == want);
}

}  // namespace gated::command
