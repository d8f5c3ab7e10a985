#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "findings/sites.hpp"
#include "guards/hook_context.hpp"
#include "guards/sessions.hpp"
#include "policy/policies.hpp"
#include "scan/scheduler.hpp"

namespace gated::guards {

// Scans what the next push is likely to send while the agent works, on a thread of its own, so that
// the push finds its results in the cache and the agent hears of a flaw while it is fresh.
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
    Clock::time_point due;
    Clock::time_point latest;  // a stream of edits cannot put it off for ever
  };

  void work();
  void scan_worktree(const fs::path& worktree, const Job& job);

  store::Database& database_;
  scan::Scheduler& scheduler_;
  policy::Policies& policies_;
  Sessions& sessions_;
  const fs::path scratch_;
  findings::Sites sites_;
  Lru<std::string, std::string> settled_{64};  // the state last scanned; for the thread alone

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<fs::path, Job> jobs_;  // by worktree
  bool scanning_ = false;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace gated::guards
