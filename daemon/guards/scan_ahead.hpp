#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "command/working_copy.hpp"
#include "findings/sites.hpp"
#include "guards/hook_context.hpp"
#include "guards/sessions.hpp"
#include "policy/policies.hpp"
#include "scan/scheduler.hpp"

namespace gated::guards {

// Scans what the next push is likely to send while the agent works, so that the push finds its
// results in the cache and the agent hears of a flaw while it is fresh. Worktrees are scanned side
// by side, on threads of its own.
class ScanAhead {
 public:
  ScanAhead(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
            Sessions& sessions, fs::path scratch);
  // Drops what has not started, and waits for the rest.
  ~ScanAhead();

  // Plans a scan if the call that has just run may have written or committed files.
  void notice(const HookContext& context);
  bool busy() const;

 private:
  using Clock = std::chrono::steady_clock;

  struct Job {
    Environment environment;
    std::set<std::string> sessions;
    std::set<fs::path> written;  // the files that the calls name
    bool needs_walk = false;     // a command ran, which may have changed any other
    Clock::time_point due;
    Clock::time_point latest;  // a stream of edits cannot put it off for ever
  };

  // What one scan of a worktree leaves for the next.
  struct Progress {
    command::WorkingCopy copy;
    std::string refs;     // their digest
    std::string settled;  // the state that was last scanned with no failure
    Clock::time_point next_walk;
  };

  void work();
  void serve(const fs::path& worktree, const Job& job, std::unique_lock<std::mutex>& lock);
  void scan_worktree(const fs::path& worktree, const Job& job, bool walks, Progress& progress);

  store::Database& database_;
  scan::Scheduler& scheduler_;
  policy::Policies& policies_;
  Sessions& sessions_;
  const fs::path scratch_;
  findings::Sites sites_;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<fs::path, Job> jobs_;  // by worktree
  std::set<fs::path> scanning_;
  Lru<std::string, Progress> progress_{16};  // of the worktrees that are not being scanned
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace gated::guards
