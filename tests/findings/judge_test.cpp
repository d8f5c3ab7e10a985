#include "findings/judge.hpp"

#include "testing/catch.hpp"

using namespace gated;
using namespace gated::findings;

namespace {

Occurrence seen(const std::string& scanner, Severity severity = Severity::high, int line = 3) {
  return {.id = scanner + std::to_string(line),
          .finding = {.scanner = scanner,
                      .cwe = "CWE-78",
                      .severity = severity,
                      .path = "a.py",
                      .line = line},
          .object = {.id = "blob", .path = "a.py"}};
}

const IncompleteScan crash{.scanner = "semgrep", .object = {.path = "b.py"}};

}  // namespace

TEST_CASE("a push passes only when every scan finished and nothing was found") {
  policy::Policy policy;
  const auto outcome = [&](const ScanResults& results) {
    return decide(judge(results, policy, {}));
  };
  CHECK(outcome({}) == Outcome::pass);
  CHECK(outcome({{seen("semgrep", Severity::medium)}}) == Outcome::advisory);
  CHECK(outcome({{}, {crash}}) == Outcome::inconclusive);
  CHECK(outcome({{seen("semgrep")}, {crash}}) == Outcome::denied);
  CHECK(decide(judge({{}, {crash}}, policy, {.waived_files = {"b.py"}})) == Outcome::advisory);
  policy.settings.push.allow_on_error = true;
  CHECK(outcome({{}, {crash}}) == Outcome::advisory);
  CHECK(outcome({{seen("semgrep")}, {crash}}) == Outcome::denied);
}

TEST_CASE("one flaw seen twice is listed once, at its worst, and the worst come first") {
  const ScanResults results{{seen("semgrep", Severity::high, 9), seen("semgrep", Severity::low),
                             seen("codemender", Severity::critical)}};
  const Report report = judge(results, {}, {});
  REQUIRE(report.findings.size() == 2);
  CHECK(report.findings[0].finding().severity == Severity::critical);
  CHECK(report.findings[0].scanners == std::vector<std::string>{"semgrep", "codemender"});
  CHECK(judge(results, {}, {.waived_findings = {"semgrep3"}}).count_blocking() == 1);
}

TEST_CASE("a finding whose published version could not be scanned costs no attempt") {
  Occurrence baseline_failed = seen("semgrep");
  baseline_failed.baseline_failed = true;
  CHECK(decide(judge({{baseline_failed}, {crash}}, {}, {})) == Outcome::inconclusive);
  CHECK(decide(judge({{baseline_failed}, {crash}}, {}, {.waived_files = {"b.py"}})) ==
        Outcome::denied);
}
