#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include "scan/cache/team_cache.hpp"
#include "scan/progress.hpp"
#include "scan/verifier.hpp"
#include "scan/work_queue.hpp"

namespace gated::scan {

// The scanners that a policy calls for, in the registry's order. One that must run but cannot
// (asked for by name or recorded, and missing; bad rules) is there all the same, and fails each
// object that it would have scanned, so that a push with no work for it still goes.
struct ScannerSet {
  std::vector<ScannerPtr> in_use;
  std::vector<ScannerPtr> left_out;   // the files that these select are named as not examined
  std::vector<std::string> missing;   // the programs that `auto` would use if they were installed
  std::shared_ptr<TeamSession> team;  // null without a team cache
};

// Results that may be on their way. Dropping it does not stop the scan.
struct Ticket {
  std::vector<std::string> paths;
  std::vector<std::optional<Result>> known;
  std::vector<std::shared_future<Result>> awaited;  // one for each that is not known, in order

  // Waits, and gives one result for each object submitted, in order.
  std::vector<Result> results() const;
  // Waits for all, but no longer than that. Gives how many are known.
  std::size_t wait_for(std::chrono::milliseconds time) const;
};

// Answers from the cache, shares one job among requests for one key, and runs the rest in batches
// on threads of its own. Safe across threads. A fault becomes a failed Result, never an exception.
// Destroying it cancels the work in hand, and waits for it.
class Scheduler {
 public:
  // Snapshots go under `scratch`; what should last, such as rule packs, under `state`.
  Scheduler(Registry registry, store::Database& database, const fs::path& scratch, fs::path state);

  // Starts no process while programs and rules are unchanged, even after a restart.
  ScannerSet scanners_for(const policy::ScanSettings& settings, const Environment& caller,
                          const Request& request);

  Ticket submit(const ScannerPtr& scanner, const git::Repository& repository,
                const std::vector<git::Object>& objects, Priority priority,
                Departure departure = {});

  // Caches, here and for the team, what a scanner has worked out about more than one object.
  // The subject is all that it depends on, as for `subject_of`.
  std::optional<std::string> recall(const Scanner& scanner, const std::string& subject);
  void keep(const Scanner& scanner, const std::string& subject, std::string text);

  // How many of the objects the scanner would have to run on.
  std::size_t count_uncached(const Scanner& scanner, const std::vector<git::Object>& objects);

  // Objects queued or being scanned, and verifications under way.
  std::size_t pending() const { return queue_.pending() + verifier_.pending(); }

  // Whether results are on their way to the team cache.
  bool is_sharing() const { return team_.is_sending(); }

  const Registry& registry() const { return registry_; }
  const fs::path& scratch() const { return scratch_; }
  Programs& programs() { return programs_; }
  ResultCache& cache() { return cache_; }
  TeamCache& team() { return team_; }
  Verifier& verifier() { return verifier_; }
  Progress& progress() { return progress_; }

 private:
  // What can be said of some objects without running the scanner, and which are left.
  struct Triage {
    std::vector<std::optional<Result>> known;
    std::vector<git::Object> left;
    std::vector<std::string> keys;  // of those left
  };

  Triage triage(const Scanner& scanner, const std::vector<git::Object>& objects,
                ResultCache::Lookup lookup);
  void consult_team(const Scanner& scanner, const std::vector<const git::Object*>& objects,
                    const std::vector<std::string>& keys,
                    std::vector<std::optional<Result>>& cached, ResultCache::Lookup lookup);

  const Registry registry_;
  store::Database& database_;
  const fs::path scratch_;
  const fs::path state_;
  Programs programs_{database_};
  ResultCache cache_{database_};
  TeamCache team_{database_, cache_};
  WorkQueue queue_{cache_, scratch_};
  Verifier verifier_{database_, scratch_};
  Progress progress_;
};

}  // namespace gated::scan
