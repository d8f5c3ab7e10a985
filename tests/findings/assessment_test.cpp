#include "findings/assessment.hpp"

#include "testing/catch.hpp"

using namespace gated;
using namespace gated::findings;

namespace {

Sighting seen(const std::string& scanner, Severity severity = Severity::high, int line = 3) {
  return {.id = scanner + std::to_string(line),
          .finding = {.scanner = scanner,
                      .cwe = "CWE-78",
                      .severity = severity,
                      .path = "a.py",
                      .line = line},
          .object = {.id = "blob", .path = "a.py"}};
}

const Gap crash{.scanner = "semgrep", .object = {.path = "b.py"}};

}  // namespace

TEST_CASE("a push passes only when every scan finished and nothing was found") {
  policy::Policy policy;
  const auto outcome = [&](const Survey& survey) { return decide(assess(survey, policy, {})); };
  CHECK(outcome({}) == Outcome::pass);
  CHECK(outcome({{seen("semgrep", Severity::medium)}}) == Outcome::advisory);
  CHECK(outcome({{}, {crash}}) == Outcome::inconclusive);
  CHECK(outcome({{seen("semgrep")}, {crash}}) == Outcome::denied);
  CHECK(decide(assess({{}, {crash}}, policy, {.waived_files = {"b.py"}})) == Outcome::advisory);
  policy.settings.push.allow_on_error = true;
  CHECK(outcome({{}, {crash}}) == Outcome::advisory);
  CHECK(outcome({{seen("semgrep")}, {crash}}) == Outcome::denied);
}

TEST_CASE("one flaw seen twice is listed once, at its worst, and the worst come first") {
  const Survey survey{{seen("semgrep", Severity::high, 9), seen("semgrep", Severity::low),
                       seen("codemender", Severity::critical)}};
  const Report report = assess(survey, {}, {});
  REQUIRE(report.flaws.size() == 2);
  CHECK(report.flaws[0].finding().severity == Severity::critical);
  CHECK(report.flaws[0].scanners == std::vector<std::string>{"semgrep", "codemender"});
  CHECK(assess(survey, {}, {.waived_findings = {"semgrep3"}}).count_blocking() == 1);
}

TEST_CASE("a finding whose published version could not be scanned costs no attempt") {
  Sighting undated = seen("semgrep");
  undated.undated = true;
  CHECK(decide(assess({{undated}, {crash}}, {}, {})) == Outcome::inconclusive);
  CHECK(decide(assess({{undated}, {crash}}, {}, {.waived_files = {"b.py"}})) == Outcome::denied);
}
