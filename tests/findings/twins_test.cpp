#include "findings/twins.hpp"

#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::findings {
namespace {

// Each line that calls `sink` has a finding.
struct FlaggedFile {
  explicit FlaggedFile(const std::string& source) {
    std::vector<Finding> findings;
    int number = 0;
    for (const std::string_view line : split(source, '\n')) {
      ++number;
      if (contains(line, "sink")) findings.push_back({.line = number});
    }
    results.add({.path = "a"}, findings);
    for (Occurrence& one : results.occurrences) twins.push_back(&one);
    locate_twins(twins, outline_of(source));
  }

  ScanResults results;
  Twins twins;
};

std::uint64_t function_of_sink(const std::string& source) {
  return FlaggedFile(source).twins.at(0)->site.function;
}

}  // namespace

TEST_CASE("a line stays in its function through edits around it") {
  const auto [before, after] = GENERATE(table<std::string, std::string>({
      {"def a():\n  sink(x)",
       "import os\n\n@route\nasync def a(b, c):\n    n = 1\n# note\n    sink(x)"},
      {"def a():\n  sink(x)", "def a():\n  try:\n    if b:\n      sink(x)"},
      {"def a():\n  sink(x)", "def a(\n  b,\n) -> int:\n  sink(x)"},
      {"def a():\n  sink(x)", "def a(b,\n      c):\n  sink(x)"},
      {"def a():\n  run(sink)", "def a():\n  done = run(\n    sink,\n  )"},
      {"void a() {\n  sink(x);", "public void a(int b)\n{\n  if (b) {\n  } else {\n    sink(x);"},
      {"app.get('/a', (req) => {\n  sink(x)",
       "app.get(\"/a\", auth, async (req, res) => {\r\n\tsink(x)"},
      {"app.get('/a', (req) => {\n  sink(x)", "app.get(\n  '/a',\n  (req) => {\n    sink(x)"},
      {"sink(x)", "n = 1\nout = sink(x)"},
  }));
  INFO(after);
  CHECK(function_of_sink(before) == function_of_sink(after));
}

TEST_CASE("functions are told apart by name, class, receiver and route") {
  const auto [one, other] = GENERATE(table<std::string, std::string>({
      {"def a():\n  sink(x)", "def b():\n  sink(x)"},
      {"def a(\n  c,\n):\n  sink(x)", "def b(\n  c,\n):\n  sink(x)"},
      {"class A:\n  def get(self):\n    sink(x)", "class B:\n  def get(self):\n    sink(x)"},
      {"func (s *S) a() {\n\tsink(x)", "func (s *S) b() {\n\tsink(x)"},
      {"const a = async () => {\n  sink(x)", "const b = async () => {\n  sink(x)"},
      {"app.get('/a', (req) => {\n  sink(x)", "app.get('/b', (req) => {\n  sink(x)"},
      {"app.get(\n  '/a',\n  (req) => {\n    sink(x)",
       "app.get(\n  '/b',\n  (req) => {\n    sink(x)"},
      {"function a() { sink(x) }", "function b() { sink(x) }"},
      {"def a\n  sink x\nend", "def b\n  sink x\nend"},
  }));
  INFO(other);
  CHECK(function_of_sink(one) != function_of_sink(other));
}

TEST_CASE("a line that is not there has no site") {
  for (const int line : {-1, 0, 2}) CHECK_FALSE(site_at(outline_of("sink\n"), line).is_known());
}

TEST_CASE("a reserved id stays with its line") {
  const std::string a = "def a():\n  sink(x)\n";
  const std::string b = "def b():\n  sink(x)\n";
  const std::string both = "def a():\n  one()\n  sink(x)\n  two()\n  sink(x)\n";
  const std::string branch = "  if one:\n    n = 1\n    sink(x)\n";
  const std::string other_branch = "  if two:\n    n = 1\n    sink(x)\n";
  const std::string run = "  one()\n  two()\n  three()\n  sink(x)\n";
  const std::string def = "def a():\n";
  // The first finding of `before` holds the id; `want` marks who has it afterwards.
  const auto [before, after, want] = GENERATE_COPY(table<std::string, std::string, std::string>({
      {a, "\n\n" + a, "x"},
      {a, "def a():\n  n = 1\n  sink(x)\n", "x"},
      {a + b, b, "-"},
      {a + b, b + a, "-x"},
      {a, b + a, "-x"},
      {a, b, "-"},
      {both, "def a():\n  one()\n  two()\n  sink(x)\n", "-"},
      {both, "def a():\n  other()\n  sink(x)\n  two()\n  sink(x)\n", "x-"},
      {"def a():\n  two()\n  sink(x)\n", both, "-x"},
      {def + branch + other_branch, def + other_branch, "-"},
      {def + branch + other_branch, def + branch, "x"},
      {def + branch, def + other_branch + branch, "-x"},
      {def + run + run, def + run + run, "x-"},
      {a, both, "--"},
  }));
  INFO(after);
  const Occurrence held = *FlaggedFile(before).twins.at(0);
  CHECK(former_site(outline_of(before), held.finding.line) == held.site);
  const FlaggedFile file(after);
  keep_ids(file.twins, {{held.id, held.site, true}});
  std::string marks;
  std::set<std::string> ids;
  for (const Occurrence* twin : file.twins) {
    marks += twin->id == held.id ? 'x' : '-';
    ids.insert(twin->id);
  }
  CHECK(marks == want);
  CHECK(ids.size() == file.twins.size());
}

TEST_CASE("an id that is not reserved may go to another function") {
  const Occurrence held = *FlaggedFile("def a():\n  sink(x)\n").twins.at(0);
  const FlaggedFile file("def b():\n  sink(x)\n");
  keep_ids(file.twins, {{held.id, held.site}});
  CHECK(file.twins.at(0)->id == held.id);
}

TEST_CASE("a copy above a published line is the new one") {
  const FlaggedFile file("def b():\n  sink(x)\ndef a():\n  sink(x)\n");
  file.twins.at(0)->published = true;
  choose_published(file.twins, outline_of("def a():\n  sink(x)\n"));
  CHECK_FALSE(file.twins.at(0)->published);
  CHECK(file.twins.at(1)->published);
}

}  // namespace gated::findings
