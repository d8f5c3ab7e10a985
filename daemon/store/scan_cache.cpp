#include "store/scan_cache.hpp"

#include "support/json.hpp"

namespace gated::store {
namespace {

// A row's key, numbers and index entry.
constexpr std::int64_t cache_row_overhead = 100;

}  // namespace

std::vector<CacheRow> ScanCache::find(const std::vector<std::string>& keys, UnixTime now) {
  return database_.rows(
      "SELECT key, result, cost_us, expires, last_used FROM scan_cache"
      " WHERE key IN (SELECT value FROM json_each(?)) AND (expires = 0 OR expires > ?)",
      {to_json(json_texts(keys)), now}, [](Row row) {
        return CacheRow{row.text(0), row.text(1), row.integer(2), row.integer(3), row.integer(4)};
      });
}

void ScanCache::put(const std::vector<CacheRow>& rows) {
  database_.transaction([&] {
    for (const CacheRow& row : rows) {
      database_.execute("INSERT OR REPLACE INTO scan_cache VALUES (?, ?, ?, ?, ?)",
                        {row.key, row.result, row.cost_us, row.expires, row.last_used});
    }
  });
}

void ScanCache::touch(const std::vector<std::string>& keys, UnixTime now) {
  database_.execute(
      "UPDATE scan_cache SET last_used = ? WHERE key IN (SELECT value FROM json_each(?))",
      {now, to_json(json_texts(keys))});
}

std::size_t ScanCache::evict(std::int64_t max_bytes, UnixTime now) {
  int removed = database_.execute("DELETE FROM scan_cache WHERE expires BETWEEN 1 AND ?", {now});
  const auto bytes =
      database_.integer("SELECT sum(length(result) + ?) FROM scan_cache", {cache_row_overhead});
  if (bytes.value_or(0) > max_bytes) {
    removed += database_.execute(
        "DELETE FROM scan_cache WHERE key IN (SELECT key FROM ("
        "  SELECT key, sum(length(result) + ?) OVER (ORDER BY last_used DESC, key DESC) AS newer"
        "  FROM scan_cache) WHERE newer > ?)",
        {cache_row_overhead, max_bytes / 10 * 9});
  }
  if (removed > 0) database_.execute("PRAGMA incremental_vacuum");
  return static_cast<std::size_t>(removed);
}

void ScanCache::add_counts(const ScanCounts& counts) {
  database_.execute(
      "INSERT INTO scan_counts VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (scanner) DO UPDATE SET"
      " hits = hits + ?2, misses = misses + ?3, spent_us = spent_us + ?4, saved_us = saved_us + ?5",
      {counts.scanner, counts.hits, counts.misses, counts.spent_us, counts.saved_us});
}

std::vector<ScanCounts> ScanCache::counts() {
  return database_.rows(
      "SELECT scanner, hits, misses, spent_us, saved_us FROM scan_counts ORDER BY 1", {},
      [](Row row) {
        return ScanCounts{row.text(0), row.integer(1), row.integer(2), row.integer(3),
                          row.integer(4)};
      });
}

}  // namespace gated::store
