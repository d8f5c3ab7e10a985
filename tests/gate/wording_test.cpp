#include "gate/wording.hpp"

#include <boost/json/serialize.hpp>
#include <string>
#include <vector>

#include "core/answer.hpp"
#include "fixture.hpp"
#include "gate/audit_events.hpp"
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
       {"BLOCKED this push for human review", "gatectl waive ID", "gatectl reset"}},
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
  const policy::PushSettings settings{.test_command = "make test"};
  const std::string text = stop_text(report, settings, Checkpoint::agent);
  check_says(text, phrases);
  check_says(text, {"No part of the command ran"});
  check_says(stop_text(report, settings, Checkpoint::git, "disk full"),
             {"Nothing was pushed", "disk full"});
}

TEST_CASE("a person's push is no attempt") {
  const std::string text =
      stop_text({.findings = {at_attempt(2)}, .is_for_person = true}, {}, Checkpoint::git);
  check_says(text, {"a.py:3 (blocking)"});
  CHECK_FALSE(contains(text, "Attempt"));
}

TEST_CASE("a refusal gives a flow's steps, and of a long one both ends") {
  findings::JudgedFinding judged = at_attempt(1);
  for (int line = 1; line <= 9; ++line)
    judged.occurrence.finding.steps.push_back({"b.py", line, "on"});
  check_says(stop_text({{judged}}, {}, Checkpoint::agent),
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
  const Report report = findings::judge(results, {}, {});
  const std::string text = severity == Severity::high ? stop_text(report, {}, Checkpoint::agent)
                                                      : advisory_text(report, {});
  check_says(text, {"forged", "more: run `gatectl findings"});
  CHECK(text.size() <= longest_reply_text);
  for (const std::string& part : Phrases{fake_token(), "\x1b", "\r", "\nforged"}) {
    CHECK_FALSE(contains(text, part));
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
