#include "store/audit.hpp"

#include "support/clock.hpp"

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

}  // namespace gated::store
