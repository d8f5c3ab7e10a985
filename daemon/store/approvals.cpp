#include "store/approvals.hpp"

#include "support/clock.hpp"

namespace gated::store {

void Approvals::add(const std::string& digest,
                    const std::multimap<std::string, std::string>& digests_by_path) {
  database_.transaction([&] {
    database_.execute("INSERT OR REPLACE INTO approved_policies VALUES (?, ?, ?)",
                      {repo_, digest, unix_now()});
    for (const auto& file : digests_by_path) {
      database_.execute("INSERT OR IGNORE INTO approved_files VALUES (?, ?, ?)",
                        {repo_, file.first, file.second});
    }
  });
}

void Approvals::revoke(const std::string& digest) {
  if (!has(digest)) return;
  database_.execute("DELETE FROM approved_policies WHERE repo = ? AND digest = ?", {repo_, digest});
}

bool Approvals::has(const std::string& digest) const {
  return database_
      .integer("SELECT 1 FROM approved_policies WHERE repo = ? AND digest = ?", {repo_, digest})
      .has_value();
}

bool Approvals::has_file(const std::string& path, const std::string& digest) const {
  return database_
      .integer("SELECT 1 FROM approved_files WHERE repo = ? AND path = ? AND digest = ?",
               {repo_, path, digest})
      .has_value();
}

std::vector<std::string> Approvals::digests(const std::string& path) const {
  return database_.texts("SELECT digest FROM approved_files WHERE repo = ? AND path = ?",
                         {repo_, path});
}

std::vector<std::string> Approvals::paths() const {
  return database_.texts("SELECT DISTINCT path FROM approved_files WHERE repo = ?", {repo_});
}

}  // namespace gated::store
