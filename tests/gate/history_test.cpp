#include "gate/history.hpp"

#include <string>
#include <vector>

#include "fixture.hpp"
#include "gate/attempts.hpp"
#include "gate/branches.hpp"
#include "store/lessons.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::gate {
namespace {

struct HistoryFixture : GateFixture {
  // Returns the findings that are now fixed.
  std::vector<store::FindingRecord> record(PushEvaluation evaluation,
                                           const Pusher& pusher = an_agent) {
    follow_branches(database, evaluation.push);
    auto fixed = save_history_update(database, plan_history_update(database, evaluation, pusher),
                                     evaluation, pusher);
    last = std::move(evaluation.report);
    return fixed;
  }

  int attempts_in(const std::string& path) const {
    int most = 0;
    for (const store::FindingRecord& one : stored.matching("")) {
      if (one.finding.path == path) most = std::max(most, one.attempts);
    }
    return most;
  }

  std::string status_of(const std::string& id) const {
    return std::string(name_of(stored.matching(id).at(0).status));
  }

  findings::Report last;
  std::string repo = (work / ".git").string();
  store::Findings stored{database, repo};
};

}  // namespace

TEST_CASE_METHOD(HistoryFixture, "only an agent spends attempts, once a call, up to the limit") {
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
    record(evaluation, pusher);
    const findings::JudgedFinding& judged = last.findings.back();
    attempts.push_back(judged.spent ? "blocked" : std::to_string(judged.attempt));
  }
  CHECK(join(attempts, " ") == want);
}

TEST_CASE_METHOD(HistoryFixture, "a look at the next attempt spends none, nor does an advisory") {
  PushEvaluation evaluation = push_after("commit a flaw");
  next_attempts(database, evaluation, an_agent);
  CHECK(evaluation.report.findings.at(0).attempt == 1);
  evaluation.report.findings.at(0).standing = findings::Standing::published;
  record(evaluation);
  CHECK(attempts_in("a") == 0);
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
          {"commit a partial", "out_of_sight", "a", 1},
          {"echo flaw-moved >b; commit a mended", "replaced", "b", 2},
          {"echo hint >b; commit a mended", "out_of_sight", "a", 1},
          {"commit a hint", "out_of_sight", "a", 1},
          {"echo partial >b; commit a mended", "out_of_sight", "a", 1},
          {"echo crash >b; commit a mended", "open", "a", 1},
          {"echo moved >b.ex; commit a mended", "out_of_sight", "a", 1},
          {"git mv a a.txt; git commit -qm move", "out_of_sight", "a", 1},
          {"echo words >b.md; commit a mended", "fixed", "a", 0},
          {"git push -q; commit b fine", "open", "a", 1},  // it went out past the gate
      }));
  INFO(script);
  record(push_after("commit a flaw"));
  const std::string id = last.findings.at(0).occurrence.id;
  const std::size_t fixed = record(push_after(script)).size();
  CHECK(status_of(id) == status);
  CHECK(attempts_in(path) == attempts);
  CHECK(fixed == (status == "fixed" ? 1U : 0U));
  CHECK(store::uncommitted_lessons(database, repo).size() == fixed);
}

TEST_CASE_METHOD(HistoryFixture, "a file that was not scanned is not mended") {
  record(push_after("commit a flaw"));
  PushEvaluation evaluation = push_after("commit a mended");
  REQUIRE(find_closed(stored, evaluation, an_agent).size() == 1);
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
  CHECK(attempts_in("b") == 2);
}

TEST_CASE_METHOD(HistoryFixture, "what stood beside a flaw at its refusal does not spoil its fix") {
  const std::string beside = GENERATE("b hint", "b partial", "b.ex unread", "b flaw-other");
  INFO(beside);
  record(push_after("commit a flaw; commit " + beside));
  CHECK(record(push_after("commit a mended")).size() == 1);
}

TEST_CASE_METHOD(HistoryFixture, "a flow is mended through any of its files") {
  const auto [script, status] = GENERATE(table<std::string, std::string>({
      {"commit caller mended", "fixed"},
      {"git rm -q caller; git commit -qm gone", "fixed"},
      {"commit other fine", "open"},
      {"commit caller flow-renamed", "replaced"},
      {"git mv caller other; commit other flow-moved", "replaced"},
      {"echo partial >sink; commit caller mended", "out_of_sight"},
      {"commit caller crash", "open"},
  }));
  INFO(script);
  record(push_after("commit sink helper; git push -q; commit caller flow"));
  const std::string id = last.findings.at(0).occurrence.id;
  record(push_after(script));
  CHECK(status_of(id) == status);
}

TEST_CASE_METHOD(HistoryFixture, "whose attempts a push spends") {
  const std::string unrelated = "git checkout -qb other origin/main; ";
  const auto [script, author, want] = GENERATE_COPY(table<std::string, std::string, int>({
      {unrelated + "commit a flaw-of-its-own", "second", 1},
      {unrelated + "commit b flaw-of-its-own", "first", 1},
      {unrelated + "commit a flaw-reworded", "first", 2},
      {unrelated + "commit a flaw", "second", 2},
      {unrelated + "commit renamed flaw", "first", 2},
      {unrelated + "commit its-own flaw", "second", 1},
      {unrelated + "git branch -qD main; commit renamed flaw", "second", 2},
      {unrelated + "git branch -qD main; commit a flaw", "second", 2},
      {"git checkout -qb other; commit a flaw-reworded", "second", 2},
      {"git checkout -qb other; git rm -q a; commit b flaw-moved", "second", 2},
      {"git reset -q --hard origin/main; commit a flaw-reworded", "second", 2},
      {"git branch -m other; git reset -q --hard origin/main; commit a flaw-reworded", "second", 2},
  }));
  CAPTURE(script, author);
  record(push_after("commit a flaw"), {.kind = Pusher::Kind::agent, .author = "first"});
  record(push_after(script), {.kind = Pusher::Kind::agent, .author = author});
  CHECK(last.findings.at(0).attempt == want);
}

TEST_CASE_METHOD(HistoryFixture, "a refusal goes where the work of its branch went") {
  const std::string amend = "git commit -q --amend -m other; ";
  const std::string drop = "git checkout -q main; git branch -qD spike";
  const auto [script, want] = GENERATE_COPY(table<std::string, std::string>({
      {"git checkout -q main", "refs/heads/spike"},
      {drop, "abandoned"},
      {"git reset -q --hard main", "refs/heads/spike"},
      {"git reset -q --hard main; git checkout -q main", "abandoned"},
      {amend + "git checkout -q main", "refs/heads/spike"},
      {"git branch copy; git reset -q --hard main; git checkout -q main", "refs/heads/copy"},
      {"git branch -m trial", "refs/heads/trial"},
      {amend + "git branch -m trial; git branch -m final; git tag final", "refs/heads/final"},
      {"git branch -m trial; git checkout -q main; git branch -qD trial", "abandoned"},
      {"git branch copy; " + drop, "refs/heads/copy"},
      {"git branch copy; git push -q origin copy; " + drop, "abandoned"},
      {"git checkout -q --detach; git branch -qD spike", ":refs/heads/spike"},
  }));
  INFO(script);
  record(push_after("git checkout -qb spike; commit a flaw"));
  follow_all_work(database, push_after(script).push.repository);
  const store::FindingRecord now = stored.matching("").at(0);
  CHECK((now.is_unresolved() ? join(now.branches, " ") : status_of(now.id)) == want);
  CHECK(store::uncommitted_lessons(database, repo).empty());
}

}  // namespace gated::gate
