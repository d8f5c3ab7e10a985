#include "findings/stored.hpp"

#include <string>

#include "support/error.hpp"
#include "testing/catch.hpp"

namespace gated::findings {

TEST_CASE("a finding is named by its id or a clear start of it") {
  store::Database database;
  for (const char* id : {"abcd111111", "abcd222222"}) store::Findings(database, "repo").save({id});
  const StoredFindings stored(database, "repo", {});
  for (const char* given : {"abcd111111", "ABCD1", "[abcd111111]"}) {
    CHECK(stored.require(given).id == "abcd111111");
  }
  CHECK(stored.find("a") == nullptr);
  CHECK_THROWS_AS(stored.find("abcd"), Error);
  CHECK_THROWS_AS(stored.require("abcd3"), Error);
}

TEST_CASE("a waived finding is open again once its waiver expires") {
  const auto [expires_at, want] = GENERATE(
      table<UnixTime, store::Status>({{0, store::Status::waived}, {1, store::Status::open}}));
  store::Database database;
  store::Findings(database, "repo").save({.id = "abcd", .status = store::Status::waived});
  store::Findings(database, "repo").note_refusal("abcd", "refs/heads/main");
  store::add_waiver(database, "repo", {.subject = "abcd", .expires_at = expires_at});
  CHECK(StoredFindings(database, "repo", {}).count(want) == 1);
}

TEST_CASE("a sighting speaks for an id unless a push's record of that line stands") {
  using store::Status;
  const auto [status, function, want_status, want_object] =
      GENERATE(table<Status, std::uint64_t, Status, std::string>({
          {Status::open, 1, Status::open, "pushed"},
          {Status::open, 2, Status::open, "sighted"},
          {Status::fixed, 1, Status::sighted, "sighted"},
      }));
  store::Database database;
  store::Findings findings(database, "repo");
  findings.save({.id = "abcd", .object = "pushed", .status = status, .site = {1}});
  findings.save_sightings(
      {{.id = "abcd", .object = "sighted", .status = Status::sighted, .site = {function}}});
  const StoredFindings stored(database, "repo", {});
  CHECK(stored.require("abcd").status == want_status);
  CHECK(stored.require("abcd").object == want_object);
  CHECK(stored.count(status) == 1);
}

}  // namespace gated::findings
