#include "policy/reftable.hpp"

#include "fixture.hpp"
#include "testing/catch.hpp"

namespace gated::policy {
namespace {

// Written by git 2.56 with 256-byte blocks, since the supported systems' git is too old to do it.
const fs::path recorded = fs::path(GATED_SOURCE_DIR) / "tests/policy/reftable";
const std::vector<std::string> default_refs = {"refs/remotes/origin/HEAD"};

}  // namespace

TEST_CASE("reftables tell a move of the default branch from a commit") {
  const auto cloned = peek_at_reftable(recorded / "cloned", default_refs);
  REQUIRE(cloned);
  CHECK(cloned->at("refs/remotes/origin/HEAD") == "ref: refs/remotes/origin/trunk");
  CHECK(cloned->at("refs/remotes/origin/trunk").size() == 20);
  CHECK(peek_at_reftable(recorded / "committed", default_refs) == cloned);
  const auto pushed = peek_at_reftable(recorded / "pushed", default_refs);
  REQUIRE(pushed);
  CHECK(pushed != cloned);
}

TEST_CASE("a reftable that is cut short is never misread") {
  const testing::Sandbox box;
  const std::string table = read_file(recorded / "cloned/1.ref").value();
  const auto whole = peek_at_reftable(recorded / "cloned", default_refs);
  write_file(box.root() / "tables.list", "1.ref\n");
  for (std::size_t size = 0; size < table.size(); size += 7) {
    write_file(box.root() / "1.ref", table.substr(0, size));
    const auto read = peek_at_reftable(box.root(), default_refs);
    CHECK((!read || read == whole));
  }
}

}  // namespace gated::policy
