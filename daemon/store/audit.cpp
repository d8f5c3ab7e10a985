#include "store/audit.hpp"

#include <algorithm>

#include "support/clock.hpp"
#include "support/json.hpp"

namespace gated::store {

void add_audit_record(Database& database, const std::string& repo, std::string_view event,
                      std::string_view finding_id, const std::string& record) {
  database.execute("INSERT INTO audit (repo, at, event, finding_id, record) VALUES (?, ?, ?, ?, ?)",
                   {repo, unix_now(), event, finding_id, record});
}

std::vector<std::string> audit_records(Database& database, const std::string& repo, int limit) {
  return database.texts(
      "SELECT record FROM (SELECT id, record FROM audit WHERE repo = ? ORDER BY id DESC LIMIT ?)"
      " ORDER BY id",
      {repo, limit});
}

std::vector<std::string> audit_records_of(Database& database, const std::string& repo,
                                          const std::string& finding_id) {
  return database.texts("SELECT record FROM audit WHERE repo = ? AND finding_id = ? ORDER BY id",
                        {repo, finding_id});
}

std::map<std::string, UnixTime> fix_times(Database& database, const std::string& repo) {
  std::map<std::string, UnixTime> times;
  database.each("SELECT finding_id, at FROM audit WHERE repo = ? AND event = 'FIXED' ORDER BY id",
                {repo}, [&](Row row) { times[row.text(0)] = row.integer(1); });
  return times;
}

UnapprovedPolicy unapproved_policy(Database& database, const std::string& repo) {
  UnapprovedPolicy policy;
  // A push records these files last, so any other verdict after them is a later push's.
  database.each(
      "SELECT record, at FROM audit WHERE repo = ?1 AND event = 'BLOCKED' AND finding_id = ''"
      " AND id > (SELECT coalesce(max(id), 0) FROM audit WHERE repo = ?1"
      " AND event IN ('TRUSTED', 'PASS', 'ADVISORY', 'DENIED_TO_AGENT')) ORDER BY id",
      {repo}, [&](Row row) {
        const std::string file = text_at(parse_json(row.text(0)).value_or(nullptr), "file");
        if (std::ranges::count(policy.files, file) == 0) policy.files.push_back(file);
        policy.at = row.integer(1);
      });
  return policy;
}

}  // namespace gated::store
