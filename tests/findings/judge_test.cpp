#include "findings/judge.hpp"

#include <set>
#include <string>
#include <vector>

#include "support/text.hpp"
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

TEST_CASE("where a finding stands") {
  const auto [facts, want] = GENERATE(table<std::set<std::string>, std::string>({
      {{"high"}, "blocking"},
      {{"medium"}, "below_threshold"},
      {{"medium", "block medium"}, "blocking"},
      {{"unsure"}, "below_threshold"},
      {{"unsure", "block unsure"}, "blocking"},
      {{"published"}, "published"},
      {{"published", "scope changed"}, "blocking"},
      {{"published", "scope changed", "secret"}, "published"},
      {{"old marker"}, "hidden"},
      {{"new marker"}, "blocking"},
      {{"new marker", "markers allowed"}, "hidden"},
      {{"waived"}, "waived"},
      {{"file waived"}, "blocking"},
      {{"dismissed"}, "dismissed"},
      {{"dismissed in another version"}, "blocking"},
      {{"listed", "secret"}, "hidden"},
      {{"listed", "secret", "moved"}, "blocking"},
      {{"listed"}, "blocking"},
  }));
  INFO(join({facts.begin(), facts.end()}, ", "));
  Occurrence one = seen("lint", facts.contains("medium") ? Severity::medium : Severity::high,
                        facts.contains("moved") ? 4 : 3);
  if (facts.contains("secret")) one.finding.kind = Finding::Kind::secret;
  one.finding.low_confidence = facts.contains("unsure");
  one.published = facts.contains("published");
  one.newly_suppressed = facts.contains("new marker");
  one.finding.suppressed = one.newly_suppressed || facts.contains("old marker");
  policy::Policy policy;
  policy::PushSettings& push = policy.settings.push;
  push.block_low_confidence = facts.contains("block unsure");
  if (facts.contains("block medium")) push.block_severity = Severity::medium;
  if (facts.contains("scope changed")) push.scope = policy::PushSettings::Scope::changed_files;
  if (facts.contains("listed")) policy.ignored_secrets["gitleaks"] = "a.py:rule:3\n";
  Exceptions excused{.new_suppressions = facts.contains("markers allowed")};
  if (facts.contains("waived")) excused.waived_findings = {one.id};
  if (facts.contains("file waived")) excused.waived_files = {"a.py"};
  if (facts.contains("dismissed")) excused.dismissed = {dismissal_key(one.id, "blob")};
  if (facts.contains("dismissed in another version"))
    excused.dismissed = {dismissal_key(one.id, "old")};

  const Report report = judge({{one}}, policy, excused);
  CHECK(std::string(report.findings.empty() ? "hidden" : name_of(report.findings[0].standing)) ==
        want);
  CHECK(report.seen.contains(one.id));
}

TEST_CASE("twins are two scanners' findings of one weakness on one line") {
  const auto [scanner, cwe, line, want] =
      GENERATE(table<std::string, std::string, int, std::size_t>({
          {"other", "CWE-78", 3, 1},
          {"other", "CWE-89", 3, 2},
          {"other", "CWE-78", 4, 2},
          {"lint", "CWE-78", 3, 2},
      }));
  CAPTURE(scanner, cwe, line);
  Occurrence second = seen(scanner, Severity::high, line);
  second.id = "second";
  second.finding.cwe = cwe;
  CHECK(judge({{seen("lint"), second}}, {}, {}).findings.size() == want);
}

TEST_CASE("the waiver of a secret does not cover another on its line") {
  ScanResults results{{seen("secrets"), seen("gitleaks")}};
  for (Occurrence& one : results.occurrences) one.finding.kind = Finding::Kind::secret;
  CHECK(judge(results, {}, {}).count_blocking() == 1);
  CHECK(judge(results, {}, {.waived_findings = {"secrets3"}}).count_blocking() == 1);
}

TEST_CASE("a person is needed when attempts are spent or the policy changes") {
  const JudgedFinding spent{.spent = true};
  const JudgedFinding waived{.standing = Standing::waived, .spent = true};
  const auto [report, want] = GENERATE_COPY(table<Report, std::string>({
      {Report{.findings = {JudgedFinding(), spent}}, "blocked"},
      {Report{.unapproved = {".gated.toml"}, .failures_allowed = true}, "blocked"},
      {Report{.findings = {JudgedFinding(), waived}}, "denied"},
      {Report{.findings = {waived}}, "advisory"},
      {Report{.partials = {crash}}, "advisory"},
  }));
  CHECK(std::string(name_of(decide(report))) == want);
}
