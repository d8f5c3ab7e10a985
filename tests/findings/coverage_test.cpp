#include "findings/coverage.hpp"

#include "findings/judge.hpp"
#include "testing/catch.hpp"

namespace gated::findings {

TEST_CASE("source is told from documents, data and images by its name") {
  const auto [path, want] = GENERATE(table<std::string, std::string>({
      {"lib/ping.ex", "Elixir"},
      {"App/View.SWIFT", "Swift"},
      {"a.b/Main.scala", "Scala"},
      {"a.scala/README", ""},
      {"notes.md", ""},
      {"data.json", ""},
      {"logo.png", ""},
      {"mix.lock", ""},
      {".pl", ""},
      {"odd.", ""},
  }));
  CHECK(std::string(source_language_of(path)) == want);
}

TEST_CASE("source that every code scanner passed over is no plain pass") {
  ScanResults results{
      .code_read = {
          {"a.ex", false}, {"b.exs", false}, {"c.swift", false}, {"d.md", false}, {"e.py", true}}};
  results.append({.code_read = {{"c.swift", true}, {"e.py", false}}});
  const Report report = judge(results, {}, {});
  CHECK(report.uncovered ==
        std::vector<UncoveredLanguage>{{"Elixir", {"a.ex", "b.exs"}, way_to_cover}});
  CHECK(decide(report) == Outcome::advisory);
  CHECK(decide(judge({.code_read = {{"d.md", false}}}, {}, {})) == Outcome::pass);
}

}  // namespace gated::findings
