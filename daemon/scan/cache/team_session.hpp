#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "scan/cache/redis.hpp"
#include "scan/cache/releases.hpp"
#include "scan/cache/team_key.hpp"
#include "scan/scanner.hpp"

namespace gated::scan {

class TeamCache;

// How one server has fared since the daemon started.
struct TeamHealth {
  std::string problem;  // as `token: words`, until an exchange succeeds
  std::string write_problem;
  std::int64_t failures = 0;  // in a row
  UnixTime rests_until = 0;
  std::int64_t hits = 0;
  std::int64_t misses = 0;
  std::int64_t rejected = 0;  // the misses whose entry was there, and did not open
  std::int64_t written = 0;
};

// The seconds for which a server is left alone after so many failures in a row.
UnixTime team_rest_after(std::int64_t failures);

// The team cache, for one request. Any fault is a miss. A row's key is its subject: all that it
// depends on besides the scanner, in terms that hold on any machine. Safe across threads.
class TeamSession {
 public:
  // What `gatectl doctor` finds.
  struct Trial {
    bool has_entries = false;           // sealed with this key
    std::vector<std::string> unshared;  // scanners, each with the reason
  };

  TeamSession(TeamCache& cache, policy::TeamCacheSettings settings, std::string authorities,
              std::shared_ptr<TeamWait> wait);

  bool writes() const { return settings_.write; }
  // With a mistake in the settings, such as a missing key, as its problem.
  TeamHealth health() const;

  // One for each subject.
  std::vector<std::optional<store::CacheRow>> find(const Scanner& scanner,
                                                   const std::vector<std::string>& subjects);

  // These do nothing unless it writes. The second offers what the local cache has under that key
  // once the request is over, which is never a failure.
  void offer(const Scanner& scanner, store::CacheRow row);
  void offer_result(const Scanner& scanner, const std::string& subject, const std::string& key);
  bool has_offers() const;
  void send_offers();

  // Asks the server even if it rests, and writes to it if the settings say so. See `health`.
  Trial try_out(const std::vector<ScannerPtr>& scanners);

 private:
  // One scanner's part of the cache.
  struct Shelf {
    Installation installation;
    std::optional<std::string> release;  // once it is worked out
    std::string why_unshared;
    std::set<std::string> missed;  // subjects
    std::vector<store::CacheRow> offers;
    std::map<std::string, std::string> offered_results;  // subjects by local key
  };
  using Rows = std::span<std::optional<store::CacheRow>>;

  Shelf& shelf_of(const Scanner& scanner);
  bool is_shared(Shelf& shelf);
  std::vector<Redis::Reply> ask(std::vector<Redis::Words> commands, Redis::Deadline deadline);
  void fetch(const std::vector<std::string>& keys, Rows rows);
  void store_rows(const std::vector<store::CacheRow>& rows);
  Redis::Deadline read_deadline() const;
  void note_failure(const std::exception& error);

  TeamCache& cache_;
  const policy::TeamCacheSettings settings_;
  const std::shared_ptr<TeamWait> wait_;
  std::string mistake_;
  std::unique_ptr<TeamKey> key_;  // these two are set unless there is a mistake
  std::unique_ptr<Redis> redis_;
  mutable std::mutex mutex_;
  std::map<std::string, Shelf> shelves_;  // by scanner
  bool has_answered_ = false;
};

}  // namespace gated::scan
