#include "store/waivers.hpp"

namespace gated::store {

void add_waiver(Database& database, const std::string& repo, const Waiver& waiver) {
  database.execute(
      "INSERT INTO waivers (repo, kind, subject, reason, actor, created_at, expires_at)"
      " VALUES (?, ?, ?, ?, ?, ?, ?)",
      {repo, waiver.kind == Waiver::Kind::file ? "file" : "finding", waiver.subject, waiver.reason,
       waiver.actor, waiver.created_at, waiver.expires_at});
}

std::vector<Waiver> waivers_in_force(Database& database, const std::string& repo, UnixTime now) {
  return database.rows(
      "SELECT kind, subject, reason, actor, created_at, expires_at FROM waivers WHERE rowid IN"
      " (SELECT max(rowid) FROM waivers WHERE repo = ? GROUP BY kind, subject)"
      " AND (expires_at = 0 OR expires_at > ?)",
      {repo, now}, [](Row row) {
        return Waiver{row.text(0) == "file" ? Waiver::Kind::file : Waiver::Kind::finding,
                      row.text(1),
                      row.text(2),
                      row.text(3),
                      row.integer(4),
                      row.integer(5)};
      });
}

}  // namespace gated::store
