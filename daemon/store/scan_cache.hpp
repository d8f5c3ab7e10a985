#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

struct CacheRow {
  std::string key;
  std::string result;
  std::int64_t cost_us = 0;
  UnixTime expires = 0;  // 0 for never
  UnixTime last_used = 0;
};

struct ScanCounts {
  std::string scanner;
  std::int64_t hits = 0;
  std::int64_t misses = 0;
  std::int64_t spent_us = 0;
  std::int64_t saved_us = 0;
};

class ScanCache {
 public:
  explicit ScanCache(Database& database) : database_(database) {}

  // The rows that exist and have not expired, in no order.
  std::vector<CacheRow> find(const std::vector<std::string>& keys, UnixTime now);
  void put(const std::vector<CacheRow>& rows);
  void touch(const std::vector<std::string>& keys, UnixTime now);

  // Removes what has expired. Then, if the rest takes more than `max_bytes`, removes the least
  // recently used down to nine tenths of that. Returns how many rows went.
  std::size_t evict(std::int64_t max_bytes, UnixTime now);

  void add_counts(const ScanCounts& counts);
  std::vector<ScanCounts> counts();

 private:
  Database& database_;
};

}  // namespace gated::store
