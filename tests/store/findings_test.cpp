#include "store/findings.hpp"

#include <stdexcept>
#include <string>

#include "store/pushes.hpp"
#include "store/waivers.hpp"
#include "testing/catch.hpp"

namespace gated::store {

TEST_CASE("a finding is kept once, as last seen, for its own repository") {
  Database database;
  Findings findings(database, "repo");
  FindingRecord record{"ab12",
                       {.kind = Finding::Kind::secret,
                        .scanner = "lint",
                        .rule = "rule",
                        .cwe = "CWE-798",
                        .severity = Severity::medium,
                        .path = "a.py",
                        .line = 3,
                        .message = "message",
                        .fix_hint = "hint",
                        .fingerprint = "print"}};
  findings.save(record);
  record.finding.line = 9;
  record.finding.steps = {{"web.py", 4, "a \"request\""}, {"a.py", 9, "the sink"}};
  record.site = {~std::uint64_t{0}, 2, {3, 4, 5, 6}, 7, 1, 2};
  record.commit = "later";
  findings.save(record);
  REQUIRE(findings.matching("ab").size() == 1);
  CHECK(findings.matching("ab")[0].finding == record.finding);
  CHECK(findings.matching("ab")[0].commit == "later");
  CHECK(findings.matching("ab")[0].site == record.site);
  CHECK(findings.matching("aa").empty());
  CHECK(Findings(database, "other").matching("").empty());
}

TEST_CASE("a reset gives back one flaw's attempts, and reopens only what was blocked") {
  const auto [before, after] = GENERATE(table<Status, Status>({
      {Status::blocked, Status::open},
      {Status::open, Status::open},
      {Status::waived, Status::waived},
      {Status::fixed, Status::fixed},
  }));
  Database database;
  Findings findings(database, "repo");
  const Tally tally = findings.set_attempts(0, 4, "agent");
  findings.save({.id = "ab12", .status = before, .tally = tally});
  findings.save({.id = "cd34", .tally = findings.set_attempts(0, 2, "agent")});
  CHECK(findings.matching("ab").at(0).attempts == 4);
  findings.reset_attempts(tally);
  CHECK(findings.set_attempts(0, 1, "") != tally);
  CHECK(findings.matching("ab").at(0).status == after);
  CHECK(findings.matching("ab").at(0).attempts == 0);
  CHECK(findings.matching("cd").at(0).attempts == 2);
}

TEST_CASE("a count lasts until the last finding that shares it is settled") {
  Database database;
  Findings findings(database, "repo");
  const Tally tally = findings.set_attempts(0, 2, "agent");
  for (const char* id : {"ab12", "cd34"}) findings.save({.id = id, .tally = tally});
  for (const auto& [id, left] : {std::pair("ab12", 2), std::pair("cd34", 0)}) {
    findings.save({.id = id, .status = Status::waived});
    findings.settle_attempts(id);
    CHECK(findings.matching(id).at(0).attempts == left);
  }
}

TEST_CASE("a sighting is no finding, and goes when a push meets it or it is old") {
  Database database;
  Findings findings(database, "repo");
  findings.save_sightings(
      {{.id = "ab12", .status = Status::sighted}, {.id = "cd34", .status = Status::sighted}});
  CHECK(findings.matching("").empty());
  findings.save({"ab12"});
  CHECK(findings.sightings().size() == 1);
  database.execute("UPDATE sightings SET last_seen = 1");
  findings.save_sightings({});
  CHECK(findings.sightings().empty());
}

TEST_CASE("a refusal is forgotten on one branch or on all") {
  Database database;
  Findings findings(database, "repo");
  findings.save({"ab12"});
  for (const char* branch : {"a", "a", "b", "c"}) findings.note_refusal("ab12", branch);
  CHECK(findings.forget_refusal("ab12", "a"));
  CHECK_FALSE(findings.forget_refusal("ab12", "a"));
  CHECK(findings.refused_on("b").size() == 1);
  CHECK(findings.forget_refusal("ab12", ""));
  CHECK_FALSE(findings.is_refused("ab12"));
}

TEST_CASE("the latest waiver of a subject counts, until it expires") {
  const auto [expires_at, want] =
      GENERATE(table<UnixTime, std::size_t>({{0, 1}, {101, 1}, {100, 0}}));
  Database database;
  add_waiver(database, "repo", {.subject = "a"});
  add_waiver(database, "repo", {.subject = "a", .expires_at = expires_at});
  add_waiver(database, "other", {.subject = "a"});
  CHECK(waivers_in_force(database, "repo", 100).size() == want);
  add_waiver(database, "repo", {.kind = Waiver::Kind::file, .subject = "a"});
  CHECK(waivers_in_force(database, "repo", 100).size() == want + 1);
}

TEST_CASE("a handover serves its own worktree's pushes, for 30 minutes") {
  const auto [pushes, minutes_ago, want] =
      GENERATE(table<int, int, int>({{2, 0, 2}, {0, 0, 0}, {1, 20, 1}, {1, 31, 0}}));
  Database database;
  set_handovers(database, "work", 5);
  set_handovers(database, "work", pushes);
  database.execute("UPDATE handovers SET at = at - ?", {minutes_ago * 60});
  CHECK_FALSE(take_handover(database, "other"));
  for (int push = 0; push <= want; ++push) CHECK(take_handover(database, "work") == (push < want));
}

TEST_CASE("a transaction that throws leaves nothing behind, its inner ones included") {
  Database database;
  Findings findings(database, "repo");
  const auto fails = [&] {
    database.transaction([&] { findings.save({"inner"}); });
    throw std::runtime_error("fault");
  };
  for (const std::size_t kept : {1U, 2U}) {
    database.transaction([&] { findings.save({std::to_string(kept)}); });
    CHECK_THROWS_WITH(database.transaction(fails), "fault");
    CHECK(findings.matching("").size() == kept);
  }
}

}  // namespace gated::store
