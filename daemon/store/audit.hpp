#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

// `record` is one JSON object. `finding_id` is empty for an event about no single finding.
void add_audit_record(Database& database, const std::string& repo, std::string_view event,
                      std::string_view finding_id, const std::string& record);

// The latest `limit` records, oldest first.
std::vector<std::string> audit_records(Database& database, const std::string& repo, int limit);
std::vector<std::string> audit_records_of(Database& database, const std::string& repo,
                                          const std::string& finding_id);

// When each finding was last fixed, by its id.
std::map<std::string, UnixTime> fix_times(Database& database, const std::string& repo);

// The policy files that blocked the latest push, unless a person has approved any since.
struct UnapprovedPolicy {
  std::vector<std::string> files;
  UnixTime at = 0;
};
UnapprovedPolicy unapproved_policy(Database& database, const std::string& repo);

}  // namespace gated::store
