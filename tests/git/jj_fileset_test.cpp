#include "git/jj_fileset.hpp"

#include <string>

#include "testing/catch.hpp"

namespace gated::git::jj {

TEST_CASE("a fileset that cannot be read holds every file") {
  const auto [listing, want] = GENERATE(table<std::string, bool>({
      {"-- Parsed:\nNone\n", false},
      {"-- Parsed:\nPattern(\n  PrefixPath(\n    \"lib\",\n  ),\n)\n", false},
      {"", true},
      {"-- Parsed:\n", true},
      {"-- Parsed:\nPattern(\n  PrefixPath(\n    lib,\n  ),\n)\n", true},
      {"-- Parsed:\nDifference(\n  None,\n)\n", true},
      {"-- Parsed:\nDifference(\n  All,\n  Novelty,\n)\n", true},
  }));
  INFO(listing);
  CHECK(read_fileset(listing)("src/a.py") == want);
}

}  // namespace gated::git::jj
