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

void set_handover(Database& database, const std::string& repo, bool pending) {
  if (pending) {
    database.execute("INSERT OR REPLACE INTO handovers (repo, at) VALUES (?, ?)",
                     {repo, unix_now()});
  } else {
    database.execute("DELETE FROM handovers WHERE repo = ?", {repo});
  }
}

bool has_handover(Database& database, const std::string& repo) {
  return database
      .integer("SELECT 1 FROM handovers WHERE repo = ? AND at > ?",
               {repo, unix_now() - handover_lifetime})
      .has_value();
}

std::optional<Provenance> load_provenance(Database& database, const std::string& repo,
                                          const std::string& remote) {
  std::optional<Provenance> found;
  database.each("SELECT place, stale FROM remotes WHERE repo = ? AND name = ?", {repo, remote},
                [&](Row row) {
                  const std::string stale = row.text(1);
                  const std::vector<std::string_view> ids = split(stale, '\n');
                  found = {row.text(0), {ids.begin(), ids.end()}};
                });
  return found;
}

void save_provenance(Database& database, const std::string& repo, const std::string& remote,
                     const Provenance& provenance) {
  const std::string stale = join({provenance.stale.begin(), provenance.stale.end()}, "\n");
  database.execute("INSERT OR REPLACE INTO remotes (repo, name, place, stale) VALUES (?, ?, ?, ?)",
                   {repo, remote, provenance.place, stale});
}

}  // namespace gated::store
