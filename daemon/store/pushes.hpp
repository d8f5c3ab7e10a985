#pragma once

#include <optional>
#include <set>
#include <string>

#include "store/database.hpp"

namespace gated::store {

void count_push(Database& database, const std::string& repo, std::string_view checkpoint,
                std::string_view outcome);

// The agent checkpoint has left a line with this many pushes to a worktree's git hook.
void set_handovers(Database& database, const std::string& git_dir, int pushes);
// Uses one up, if it did so lately.
bool take_handover(Database& database, const std::string& git_dir);

// Where a remote pointed when it was last seen, and the ids that its tracking refs got elsewhere.
struct RemoteRecord {
  std::string remote_url;
  std::set<std::string> stale;

  bool operator==(const RemoteRecord&) const = default;
};

std::optional<RemoteRecord> load_remote(Database& database, const std::string& repo,
                                        const std::string& remote);
void save_remote(Database& database, const std::string& repo, const std::string& remote,
                 const RemoteRecord& record);

}  // namespace gated::store
