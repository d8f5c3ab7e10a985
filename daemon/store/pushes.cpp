#include "store/pushes.hpp"

#include "support/clock.hpp"
#include "support/text.hpp"

namespace gated::store {
namespace {

// Long enough for the tests and the build that an agent runs ahead of its push.
constexpr UnixTime handover_lifetime = 1800;

}  // namespace

void count_push(Database& database, const std::string& repo, std::string_view checkpoint,
                std::string_view outcome) {
  database.execute("INSERT INTO pushes (repo, at, checkpoint, outcome) VALUES (?, ?, ?, ?)",
                   {repo, unix_now(), checkpoint, outcome});
}

void set_handovers(Database& database, const std::string& git_dir, int pushes) {
  if (pushes > 0) {
    database.execute("INSERT OR REPLACE INTO handovers (git_dir, pushes, at) VALUES (?, ?, ?)",
                     {git_dir, pushes, unix_now()});
  } else {
    database.execute("DELETE FROM handovers WHERE git_dir = ?", {git_dir});
  }
}

bool take_handover(Database& database, const std::string& git_dir) {
  return database.execute(
             "UPDATE handovers SET pushes = pushes - 1 WHERE git_dir = ? AND pushes > 0 AND at > ?",
             {git_dir, unix_now() - handover_lifetime}) > 0;
}

std::optional<RemoteRecord> load_remote(Database& database, const std::string& repo,
                                        const std::string& remote) {
  std::optional<RemoteRecord> found;
  database.each("SELECT place, stale FROM remotes WHERE repo = ? AND name = ?", {repo, remote},
                [&](Row row) {
                  const std::string stale = row.text(1);
                  const std::vector<std::string_view> ids = split(stale, '\n');
                  found = {row.text(0), {ids.begin(), ids.end()}};
                });
  return found;
}

void save_remote(Database& database, const std::string& repo, const std::string& remote,
                 const RemoteRecord& record) {
  const std::string stale = join({record.stale.begin(), record.stale.end()}, "\n");
  database.execute("INSERT OR REPLACE INTO remotes (repo, name, place, stale) VALUES (?, ?, ?, ?)",
                   {repo, remote, record.remote_url, stale});
}

}  // namespace gated::store
