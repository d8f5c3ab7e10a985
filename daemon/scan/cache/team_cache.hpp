#pragma once

#include <future>
#include <list>
#include <mutex>
#include <string>

#include "scan/cache/result_cache.hpp"
#include "scan/cache/team_session.hpp"
#include "support/lru.hpp"

namespace gated::scan {

// What the daemon's requests have in common of the team's servers: how each has fared, and the
// results on their way there. Safe across threads.
class TeamCache {
 public:
  TeamCache(store::Database& database, ResultCache& local) : local_(local), releases_(database) {}

  // Null if the settings name no server. Opens no connection.
  std::shared_ptr<TeamSession> session(const policy::TeamCacheSettings& settings,
                                       const Environment& caller, const Request& request);

  // Sends what the session has been offered, on a thread of its own.
  void send(const std::shared_ptr<TeamSession>& session);
  bool is_sending() const;
  // Waits for all that `send` has been given so far.
  void finish_sending();

 private:
  friend TeamSession;

  // Runs `change` on a server's health, and gives the outcome.
  template <class Change>
  TeamHealth update(const policy::CacheServer& server, Change change) {
    const std::lock_guard lock(mutex_);
    // A password that was mended deserves a try at once.
    TeamHealth& health = health_.write(server.shown + server.password);
    change(health);
    return health;
  }

  ResultCache& local_;
  Releases releases_;
  mutable std::mutex mutex_;
  Lru<std::string, TeamHealth> health_{16};
  std::list<std::shared_future<void>> sending_;  // last, since its end waits for the threads
};

}  // namespace gated::scan
