#pragma once

#include <map>
#include <string>

#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

// What gated has judged in one repository. A time of 0 is never.
struct Activity {
  std::int64_t pushes = 0;
  UnixTime pushed_at = 0;
  std::string push_outcome;  // of the latest
  UnixTime surveyed_at = 0;
  std::string surveyed_commit;
};

// Each repository that has had a push, a survey, a finding, a waiver or a gap, by its id.
std::map<std::string, Activity> known_repositories(Database& database);

void mark_surveyed(Database& database, const std::string& repo, const std::string& commit);

}  // namespace gated::store
