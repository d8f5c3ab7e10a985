#include "gate/history.hpp"

#include <string>
#include <vector>

#include "fixture.hpp"
#include "gate/attempts.hpp"
#include "store/lessons.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::gate {
namespace {

struct HistoryFixture : GateFixture {
  // Returns the findings that are now fixed.
  std::vector<store::FindingRecord> record(PushEvaluation evaluation) {
    evaluation.renamed = find_renamed_files(database, evaluation);
    return save_history_update(database, plan_history_update(database, evaluation), evaluation,
                               an_agent);
  }

  std::string repo = (work / ".git").string();
  store::Findings stored{database, repo};
};

}  // namespace

TEST_CASE_METHOD(GateFixture, "only an agent spends attempts, once a call, up to the limit") {
  // A digit is an agent's call with that id; p is a person's push, and ? nobody knows whose.
  const auto [max_retries, calls, want] = GENERATE(table<int, std::string, std::string>({
      {3, "12345", "1 2 3 blocked blocked"},
      {3, "p?1p2", "0 0 1 1 2"},
      {3, "1121", "1 1 2 2"},
      {0, "1", "blocked"},
  }));
  INFO(calls);
  policy->settings.push.max_retries = max_retries;
  // The two flaws share a file and a rule, and so one count.
  PushEvaluation evaluation = push_after("commit a flaw");
  evaluation.report.findings.push_back(evaluation.report.findings.at(0));
  std::vector<std::string> attempts;
  for (const char call : calls) {
    Pusher pusher{.kind = Pusher::Kind::agent, .call_key = std::string(1, call)};
    if (call == 'p') pusher = {.kind = Pusher::Kind::person};
    if (call == '?') pusher = {.kind = Pusher::Kind::unknown};
    count_attempts(database, evaluation, pusher);
    const findings::JudgedFinding& judged = evaluation.report.findings.back();
    attempts.push_back(judged.spent ? "blocked" : std::to_string(judged.attempt));
  }
  CHECK(join(attempts, " ") == want);
}

TEST_CASE_METHOD(HistoryFixture, "a look at the next attempt spends none, nor does an advisory") {
  PushEvaluation evaluation = push_after("commit a flaw");
  next_attempts(database, evaluation, an_agent);
  CHECK(evaluation.report.findings.at(0).attempt == 1);
  evaluation.report.findings.at(0).standing = findings::Standing::published;
  count_attempts(database, evaluation, an_agent);
  CHECK(stored.attempts("a", "rule") == 0);
}

TEST_CASE_METHOD(HistoryFixture, "what the next push makes of a refused finding and its count") {
  const auto [script, status, path, attempts] =
      GENERATE(table<std::string, std::string, std::string, int>({
          {"commit a mended", "fixed", "a", 0},
          {"git rm -q a; commit b fine", "fixed", "a", 0},
          {"git reset -q --hard origin/main; commit b fine", "fixed", "a", 0},
          {"git branch -m other; commit a mended", "fixed", "a", 0},
          {"commit a flaw-reworded", "replaced", "a", 2},
          {"git mv a b; git commit -qm move", "replaced", "b", 2},
          {"commit b flaw-elsewhere", "open", "b", 1},
          {"git checkout -qb other", "open", "a", 2},
          {"git checkout -qb other origin/main; commit a fine", "open", "a", 1},
          {"commit a crash", "open", "a", 1},
          {"commit a partial", "open", "a", 1},
          {"git push -q; commit b fine", "open", "a", 1},  // it went out past the gate
      }));
  INFO(script);
  record(push_after("commit a flaw"));
  const std::string id = stored.unresolved().at(0).id;
  const std::size_t fixed = record(push_after(script)).size();
  CHECK(std::string(name_of(stored.matching(id).at(0).status)) == status);
  CHECK(stored.attempts(path, "rule") == attempts);
  CHECK(fixed == (status == "fixed" ? 1U : 0U));
  CHECK(store::uncommitted_lessons(database, repo).size() == fixed);
}

TEST_CASE_METHOD(HistoryFixture, "a file that was not scanned is not mended") {
  record(push_after("commit a flaw"));
  PushEvaluation evaluation = push_after("commit a mended");
  REQUIRE(find_fixes(stored, evaluation).size() == 1);
  SECTION("its scanner took no part") {
    evaluation.report.scanners = {"other"};
  }
  SECTION("it is ignored") {
    policy->ignored = PathPatterns(std::vector<std::string>{"a"});
  }
  SECTION("the gate had a fault") {
    evaluation.outgoing = nullptr;
  }
  CHECK(record(evaluation).empty());
}

TEST_CASE_METHOD(HistoryFixture, "a dropped flaw is fixed once no refused branch has it") {
  record(push_after("commit a flaw"));
  record(push_after("git checkout -qb other"));
  CHECK(record(push_after("rm a; commit b fine")).empty());
  CHECK(record(push_after("git checkout -q main; rm a; commit c fine")).size() == 1);
  CHECK(record(push_after("commit d fine")).empty());
}

TEST_CASE_METHOD(HistoryFixture, "a file that the gate could not hand to a scanner is not fixed") {
  record(push_after("commit a flaw"));
  PushEvaluation unread = push_after("commit a mended");
  unread.report.partials.push_back(
      {"gate", {.path = "a"}, scan::Coverage::partial, "lfs_too_large"});
  CHECK(record(unread).empty());
}

TEST_CASE_METHOD(HistoryFixture,
                 "a renamed file whose scan fails is not fixed, and keeps its attempts") {
  record(push_after("commit a flaw"));
  PushEvaluation crashed = push_after("git mv a b; git commit -qm move");
  crashed.report = {.failures = {crash_in("b")}};
  CHECK(record(crashed).empty());
  record(push_after(""));
  CHECK(stored.attempts("b", "rule") == 2);
}

}  // namespace gated::gate
