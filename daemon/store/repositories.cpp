#include "store/repositories.hpp"

namespace gated::store {

std::map<std::string, Activity> known_repositories(Database& database) {
  std::map<std::string, Activity> known;
  // Beside max(), SQLite gives the other columns of that very row.
  database.each("SELECT repo, count(*), at, outcome, max(rowid) FROM pushes GROUP BY repo", {},
                [&](Row row) {
                  known[row.text(0)] = {row.integer(1), row.integer(2), row.text(3)};
                });
  database.each("SELECT repo, at, commit_id FROM surveys", {}, [&](Row row) {
    Activity& activity = known[row.text(0)];
    activity.surveyed_at = row.integer(1);
    activity.surveyed_commit = row.text(2);
  });
  database.each(
      "SELECT repo FROM findings UNION SELECT repo FROM waivers"
      " UNION SELECT repo FROM gaps",
      {}, [&](Row row) { known.try_emplace(row.text(0)); });
  return known;
}

void mark_surveyed(Database& database, const std::string& repo, const std::string& commit) {
  database.execute("INSERT OR REPLACE INTO surveys (repo, at, commit_id) VALUES (?, ?, ?)",
                   {repo, unix_now(), commit});
}

}  // namespace gated::store
