#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "scan/scanner.hpp"
#include "store/scan_cache.hpp"
#include "support/lru.hpp"

namespace gated::scan {

// All that a result depends on but the scanner's installation. It is the same on any machine.
std::string subject_of(const Scanner& scanner, const git::Object& object);
std::string cache_key(const Scanner& scanner, const std::string& subject);

// Results by key, with the latest also in memory. A store that fails is a store that misses.
// Safe across threads.
class ResultCache {
 public:
  enum class Lookup { counted, peek };

  explicit ResultCache(store::Database& database) : store_(database) {}
  ~ResultCache() { flush(); }

  // One entry for each key. The findings' paths are left empty.
  std::vector<std::optional<Result>> find(const Scanner& scanner,
                                          const std::vector<std::string>& keys, Lookup lookup);

  // Keeps all but the failures. `took` is the time for all of them.
  void add(const Scanner& scanner, const std::vector<std::string>& keys,
           const std::vector<Result>& results, std::chrono::microseconds took);

  // The same for results that are encoded already.
  void keep(const std::vector<store::CacheRow>& rows);
  // Those of the keys that have a result, in no order.
  std::vector<store::CacheRow> stored(const std::vector<std::string>& keys);

  // Drops expired results, and the least recently used ones past the size bound. This also happens
  // by itself as results are added. Returns how many went.
  std::size_t evict();
  // Since the database was made, for each scanner that has been asked for anything.
  std::vector<store::ScanCounts> counts();
  // The same for the team cache, whose time is spent on asking.
  void count_team(const store::ScanCounts& more);
  store::ScanCounts team_counts();

 private:
  std::vector<store::ScanCounts> all_counts();
  void remember(const store::CacheRow& row);
  void count_hit(const Scanner& scanner, store::CacheRow& row, UnixTime now);
  void flush();

  store::ScanCache store_;
  std::mutex mutex_;
  Lru<std::string, store::CacheRow> recent_{2048};
  std::vector<std::string> used_;  // since the last flush
  std::map<std::string, store::ScanCounts> unsaved_counts_;
  UnixTime flushed_ = unix_now();
  std::size_t bytes_until_eviction_ = 0;
};

}  // namespace gated::scan
