#include "gate/wording.hpp"

#include <boost/json/serialize.hpp>
#include <string>
#include <vector>

#include "core/answer.hpp"
#include "fixture.hpp"
#include "gate/audit_events.hpp"
#include "gate/fix_steps.hpp"
#include "gate/person_wording.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::gate {
namespace {

using findings::Report;
using Phrases = std::vector<std::string>;

findings::JudgedFinding at_attempt(int attempt, Finding::Kind kind = Finding::Kind::code,
                                   bool uncommitted = false) {
  findings::JudgedFinding judged{.occurrence = {"ab12", flaw_of("x"), {.path = "a.py"}},
                                 .first_commit = "1234567890",
                                 .uncommitted = uncommitted,
                                 .attempt = attempt,
                                 .spent = attempt > 3};
  judged.occurrence.finding.path = "a.py";
  judged.occurrence.finding.kind = kind;
  return judged;
}

findings::JudgedFinding excused_as(findings::Standing standing) {
  findings::JudgedFinding judged = at_attempt(0);
  judged.standing = standing;
  return judged;
}

void check_says(const std::string& text, const Phrases& phrases) {
  for (const std::string& phrase : phrases) {
    CAPTURE(text, phrase);
    CHECK(contains(text, phrase));
  }
}

}  // namespace

TEST_CASE("each stop says why, that nothing happened, and the way on") {
  constexpr Finding::Kind secret = Finding::Kind::secret;
  const auto [report, phrases] = GENERATE_COPY(table<Report, Phrases>({
      {Report{{at_attempt(2), excused_as(findings::Standing::waived)}},
       {"blocked push (1 unresolved finding(s))", "[ab12]", "a.py:3", "Attempt 2/3", "`make test`",
        "push again"}},
      {Report{{at_attempt(4)}},
       {"BLOCKED this push for human review", "gatectl waive ab12", "gatectl reset ab12"}},
      {Report{{at_attempt(1, secret)}},
       {"A secret leaks from history", "commit 1234567", "--amend"}},
      {Report{{at_attempt(1, secret, true)}},
       {"not committed yet: take it out", "run the line again"}},
      {Report{.unapproved = {".gated.toml"}},
       {"changes the gate's own policy", ".gated.toml", "gatectl trust"}},
      {Report{.failures = {crash_in("b.py")}},
       {"is inconclusive", "No attempt was counted", "lint_crashed: signal 9 (b.py)",
        "gatectl doctor"}},
      {Report{.failures = {{.remedy = "Raise max_files."}}},
       {"is inconclusive", "Raise max_files."}},
      {Report{.findings = {at_attempt(1)},
              .failures = {crash_in("b.py")},
              .unapproved = {".gated.toml"}},
       {"[ab12]", "A scan also failed to run", "lint_crashed", "gatectl trust"}},
  }));
  const std::string text = stop_text(report, {.max_retries = 3, .tests = {{"make test", ""}}});
  check_says(text, phrases);
  check_says(text, {"No part of the command ran"});
  check_says(stop_text(report, {.checkpoint = Checkpoint::git, .store_problem = "disk full"}),
             {"Nothing was pushed", "disk full"});
}

TEST_CASE("a person's push is no attempt") {
  const std::string text =
      stop_text({.findings = {at_attempt(2)}, .is_for_person = true}, {Checkpoint::git});
  check_says(text, {"a.py:3 (blocking)", "gatectl show ab12", "gatectl waive ab12"});
  CHECK_FALSE(contains(text, "gatectl reset"));
  CHECK_FALSE(contains(text, "Attempt"));
}

TEST_CASE("only a flaw that an input can show is asked a failing test") {
  using Kind = Finding::Kind;
  const auto [finding, want] = GENERATE(table<Finding, Mending>({
      {{.cwe = "CWE-78", .path = "a.py"}, Mending::test_first},
      {{.path = "page.html"}, Mending::test_first},
      {{.path = "bin/tool", .trigger = "x; id"}, Mending::test_first},
      {{.kind = Kind::secret, .path = "a.py"}, Mending::secret},
      {{.cwe = "CWE-798", .path = "a.py"}, Mending::secret},
      {{.kind = Kind::dependency, .path = "go.mod"}, Mending::dependency},
      {{.cwe = "CWE-489", .path = "a.py"}, Mending::direct},
      {{.cwe = "CWE-78", .path = ".github/workflows/ci.yml"}, Mending::direct},
      {{.path = "Dockerfile"}, Mending::direct},
      {{.path = "main.tf"}, Mending::direct},
  }));
  CHECK(mending_of(finding) == want);
  const std::string text = fix_steps({{{.occurrence = {"ab12", finding}}}}, {.has_skills = true});
  CHECK(contains(text, "test") == (want == Mending::test_first));
  CHECK(contains(text, "skill") == (want == Mending::test_first));
}

TEST_CASE("a mixed refusal gives each kind its steps, and names no skill that is absent") {
  findings::JudgedFinding secret = at_attempt(1, Finding::Kind::secret);
  secret.occurrence.id = "cd34";
  const std::string text =
      fix_steps({{at_attempt(1), secret}}, {.tests = {{"npm test", "web/"}, {"make test", ""}}});
  check_says(text, {"For cd34: Take each secret out", "For ab12: Take the findings one at a time",
                    "run `npm test` in `web/` and `make test`, commit"});
  CHECK_FALSE(contains(text, "skill"));
}

TEST_CASE("the person is told what only they can lift, with each command") {
  const auto [report, phrases] = GENERATE(table<Report, Phrases>({
      {Report{{at_attempt(4)}},
       {"[ab12] (HIGH) in a.py:3: A flaw", "in '/my work'", "gatectl show ab12\n",
        "gatectl waive ab12 --reason TEXT\n", "gatectl waive ab12 --reason TEXT --share\n",
        "gatectl reset ab12"}},
      {Report{std::vector(5, at_attempt(4))}, {"and 2 more", "try again: gatectl reset"}},
      {Report{.findings = {at_attempt(1)}, .unapproved = {".gated.toml"}},
       {".gated.toml", "gatectl trust"}},
      {Report{.failures = {crash_in("it's.py")}},
       {"lint_crashed", "gatectl doctor", R"(gatectl waive 'it'\''s.py' --reason)"}},
      {Report{.failures = {crash_in("--share")}}, {"gatectl waive PATH --reason"}},
      {Report{.failures = {{.remedy = "Raise max_files."}}}, {"Raise max_files."}},
  }));
  check_says(stop_notice(report, {.folder = "/my work"}), phrases);
  CHECK_FALSE(contains(stop_notice(report, {.local_waivers = false}), "--reason TEXT\n"));
  CHECK(stop_notice({{at_attempt(3)}}, {}).empty());
}

TEST_CASE("a refusal gives a flow's steps, and of a long one both ends") {
  findings::JudgedFinding judged = at_attempt(1);
  for (int line = 1; line <= 9; ++line)
    judged.occurrence.finding.steps.push_back({"b.py", line, "on"});
  check_says(stop_text({{judged}}, {}),
             {"A flaw.\n    1. b.py:1: on\n", "3. b.py:3: on\n    ...\n    7. ", "9. b.py:9: on"});
}

TEST_CASE("a refusal without a report names a way on too") {
  check_says(late_text(true), {"pending", "gatectl wait"});
  check_says(late_text(false), {"deadline_reached", "gatectl check"});
  check_says(own_command_text("some cause"), {"some cause", "as a command of its own"});
  check_says(person_only_text("gatectl trust"), {"`gatectl trust`", "their own terminal"});
}

TEST_CASE("a push that goes says what it went with") {
  const Report failed{.failures = {crash_in("b.py")}, .failures_allowed = true};
  CHECK(advisory_text({}, {}).empty());
  CHECK(missing_scanners_text({.unscanned = {{"Go", {"a.go"}}}})
            .starts_with("Security Gate: no code"));
  check_says(advisory_text({{excused_as(findings::Standing::published)}}, {}),
             {"1 advisory finding(s)", "a.py:3 (published)"});
  check_says(advisory_text({.partials = {crash_in("b.py")}}, {}), {"partial scan", "b.py"});
  check_says(advisory_text(failed, {.name = "unverified-scan-1"}),
             {"lint_crashed", "unverified-scan-1"});
  check_says(advisory_text(failed, {.error = "locked"}), {"could not be tagged: locked"});
}

TEST_CASE("a reply fits its limit, and shows no secret or control character of a path") {
  const Severity severity = GENERATE(Severity::high, Severity::low);
  findings::ScanResults results;
  for (int index = 0; index < 100; ++index) {
    const std::string path =
        fake_token() + "/\x1b[2J\r\nforged" + std::string(500, 'x') + std::to_string(index);
    Finding flaw = flaw_of("x", severity);
    flaw.steps.assign(50, {path, 1, path});
    results.add({.path = path}, {flaw});
    results.incomplete_scans.push_back(crash_in(path));
    results.incomplete_scans.back().token += std::to_string(index);
  }
  Report report = findings::judge(results, {}, {});
  const std::string text =
      severity == Severity::high ? stop_text(report, {}) : advisory_text(report, {});
  check_says(text, {"forged", "more: run `gatectl findings"});
  CHECK(text.size() <= longest_reply_text);
  for (findings::JudgedFinding& judged : report.findings) judged.spent = true;
  const std::string notice = stop_notice(report, {.folder = "/" + fake_token() + "\nforged"});
  CHECK(notice.size() < longest_reply_text / 3);
  for (const std::string& part : Phrases{fake_token(), "\x1b", "\r", "\nforged"}) {
    CHECK_FALSE(contains(text + notice, part));
  }
}

TEST_CASE_METHOD(GateFixture, "each outcome has its audit events") {
  const auto [report, want] = GENERATE(table<Report, std::string>({
      {Report(), "PASS"},
      {Report{{excused_as(findings::Standing::waived)}}, "ADVISORY"},
      {Report{.partials = {crash_in("a")}}, "ADVISORY"},
      {Report{.uncovered = {{"Elixir", {"a.ex"}}}}, "ADVISORY"},
      {Report{{at_attempt(1), at_attempt(3)}}, "DENIED_TO_AGENT DENIED_TO_AGENT"},
      {Report{{at_attempt(4)}}, "BLOCKED"},
      {Report{.unapproved = {".gated.toml"}}, "BLOCKED"},
      {Report{.failures = {crash_in("a"), crash_in("b")}}, "ERROR"},
  }));
  PushEvaluation evaluation = push_after("");
  evaluation.report = report;
  const auto names = [&](findings::Outcome outcome,
                         const std::vector<store::FindingRecord>& fixed) {
    Phrases all;
    for (const json::object& event : audit_events(evaluation, an_agent, outcome, fixed)) {
      all.emplace_back(event.at("event").as_string().c_str());
    }
    return join(all, " ");
  };
  CHECK(names(decide(report), {}) == want);
  CHECK(names(decide(report), {store::FindingRecord()}) == "FIXED " + want);
  CHECK(names(findings::Outcome::pending, {}) == "PENDING");
}

TEST_CASE_METHOD(GateFixture, "an audit event says where it happened, and holds no secret") {
  const PushEvaluation evaluation =
      push_after("commit a/" + fake_token() + " crash; commit b/" + fake_token() + " flaw");
  const std::vector<json::object> events =
      audit_events(evaluation, an_agent, findings::Outcome::denied, {}, {.error = "locked"});
  REQUIRE(events.size() == 2);
  for (const json::object& event : events) {
    const std::string line = json::serialize(event);
    check_says(line,
               {R"("branch":"main")", R"("remote":"origin")", R"("host":"claude")", R"("file":)"});
    CHECK_FALSE(contains(line, fake_token()));
  }
  check_says(json::serialize(events[0]), {R"("reason":"lint_crashed")", R"("tag_error":"locked")"});
  check_says(json::serialize(events[1]), {evaluation.report.findings.at(0).occurrence.id});
}

}  // namespace gated::gate
