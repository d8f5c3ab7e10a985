#include "scan/cache/result_cache.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/log.hpp"
#include "scan/cache/result_json.hpp"
#include "support/digest.hpp"

namespace gated::scan {
namespace {

constexpr std::int64_t max_cache_bytes = std::int64_t{64} << 20;
constexpr std::size_t bytes_between_evictions = std::size_t{4} << 20;

constexpr std::size_t max_recent_result_bytes = 1024;
constexpr std::size_t keys_per_query = 500;
// Hits are written down this seldom, so that a cached answer hardly ever writes.
constexpr UnixTime flush_interval = 30;
constexpr UnixTime last_use_precision = 600;

// Nearly every result is this one, and it is not worth parsing.
constexpr std::string_view clean_result = "{}";

std::string text_of_result(const Result& result) {
  const bool is_clean = result.coverage == Coverage::complete && result.findings.empty();
  return is_clean ? std::string(clean_result) : to_json(encode_result(result));
}

std::optional<Result> result_in(std::string_view text) {
  if (text == clean_result) return Result{.coverage = Coverage::complete, .cached = true};
  return decode_result(parse_json(text).value_or(nullptr));
}

constexpr std::string_view cache_broken = "the scan cache is not working";
// Its counts are kept with the scanners', none of which can have a space in its name.
constexpr const char* team_counts_name = "team cache";

}  // namespace

std::string subject_of(const Scanner& scanner, const git::Object& object) {
  return digest_of(
      {scanner.identity_for(object), object.id, object.path, std::to_string(object.mode)});
}

std::string cache_key(const Scanner& scanner, const std::string& subject) {
  return digest_of({scanner.name(), scanner.installation(), subject}).substr(0, 32);
}

std::vector<std::optional<Result>> ResultCache::find(const Scanner& scanner,
                                                     const std::vector<std::string>& keys,
                                                     Lookup lookup) {
  const UnixTime now = unix_now();
  std::vector<std::optional<Result>> results(keys.size());
  const auto serve = [&](std::size_t index, store::CacheRow& row) {
    results[index] = result_in(row.result);
    if (results[index] && lookup == Lookup::counted) count_hit(scanner, row, now);
  };

  std::unique_lock lock(mutex_);
  std::vector<std::string> absent;
  std::unordered_multimap<std::string_view, std::size_t> places;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    store::CacheRow* known = recent_.find(keys[index]);
    if (known != nullptr && (known->expires == 0 || known->expires > now)) {
      serve(index, *known);
    } else {
      absent.push_back(keys[index]);
      places.emplace(keys[index], index);
    }
  }
  for (auto from = absent.begin(); from != absent.end();) {
    const auto to = from + std::min<std::ptrdiff_t>(keys_per_query, absent.end() - from);
    std::vector<store::CacheRow> rows;
    lock.unlock();
    log_and_continue(cache_broken, [&] { rows = store_.find({from, to}, now); });
    lock.lock();
    for (store::CacheRow& row : rows) {
      for (auto [at, end] = places.equal_range(row.key); at != end; ++at) serve(at->second, row);
      remember(row);
    }
    from = to;
  }
  const bool flush_is_due = now - flushed_ >= flush_interval;
  lock.unlock();
  if (flush_is_due) flush();
  return results;
}

void ResultCache::add(const Scanner& scanner, const std::vector<std::string>& keys,
                      const std::vector<Result>& results, std::chrono::microseconds took) {
  const UnixTime now = unix_now();
  const UnixTime lifetime = scanner.traits().lifetime.count();
  const auto count = static_cast<std::int64_t>(keys.size());
  std::vector<store::CacheRow> rows;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (results[index].coverage == Coverage::failed) continue;
    rows.push_back({keys[index], text_of_result(results[index]), took.count() / count,
                    lifetime == 0 ? 0 : now + lifetime, now});
  }
  {
    const std::lock_guard lock(mutex_);
    store::ScanCounts& counts = unsaved_counts_[scanner.name()];
    counts.misses += count;
    counts.spent_us += took.count();
  }
  keep(rows);
}

void ResultCache::keep(const std::vector<store::CacheRow>& rows) {
  std::size_t bytes = 0;
  for (const store::CacheRow& row : rows) bytes += sizeof row + row.result.size();
  bool eviction_is_due = false;
  {
    const std::lock_guard lock(mutex_);
    for (const store::CacheRow& row : rows) remember(row);
    eviction_is_due = bytes > bytes_until_eviction_;
    bytes_until_eviction_ =
        eviction_is_due ? bytes_between_evictions : bytes_until_eviction_ - bytes;
  }
  log_and_continue(cache_broken, [&] { store_.put(rows); });
  flush();
  if (eviction_is_due)
    log_and_continue(cache_broken, [&] { store_.evict(max_cache_bytes, unix_now()); });
}

std::vector<store::CacheRow> ResultCache::stored(const std::vector<std::string>& keys) {
  std::vector<store::CacheRow> rows;
  log_and_continue(cache_broken, [&] { rows = store_.find(keys, unix_now()); });
  return rows;
}

std::size_t ResultCache::evict() {
  flush();
  {
    const std::lock_guard lock(mutex_);
    recent_.clear();
  }
  return store_.evict(max_cache_bytes, unix_now());
}

std::vector<store::ScanCounts> ResultCache::counts() {
  std::vector<store::ScanCounts> all = all_counts();
  std::erase_if(all, [](const store::ScanCounts& one) { return one.scanner == team_counts_name; });
  return all;
}

void ResultCache::count_team(const store::ScanCounts& more) {
  const std::lock_guard lock(mutex_);
  store::ScanCounts& counts = unsaved_counts_[team_counts_name];
  counts.hits += more.hits;
  counts.misses += more.misses;
  counts.spent_us += more.spent_us;
  counts.saved_us += more.saved_us;
}

store::ScanCounts ResultCache::team_counts() {
  const std::vector<store::ScanCounts> all = all_counts();
  const auto found = std::ranges::find(all, team_counts_name, &store::ScanCounts::scanner);
  return found == all.end() ? store::ScanCounts() : *found;
}

std::vector<store::ScanCounts> ResultCache::all_counts() {
  flush();
  std::vector<store::ScanCounts> all;
  log_and_continue(cache_broken, [&] { all = store_.counts(); });
  return all;
}

void ResultCache::remember(const store::CacheRow& row) {
  if (row.result.size() <= max_recent_result_bytes) recent_.write(row.key) = row;
}

void ResultCache::count_hit(const Scanner& scanner, store::CacheRow& row, UnixTime now) {
  store::ScanCounts& counts = unsaved_counts_[scanner.name()];
  ++counts.hits;
  counts.saved_us += row.cost_us;
  if (now - row.last_used < last_use_precision) return;
  row.last_used = now;
  used_.push_back(row.key);
}

void ResultCache::flush() {
  std::unique_lock lock(mutex_);
  const std::vector<std::string> used = std::exchange(used_, {});
  auto unsaved = std::exchange(unsaved_counts_, {});
  flushed_ = unix_now();
  lock.unlock();
  log_and_continue(cache_broken, [&] {
    if (!used.empty()) store_.touch(used, unix_now());
    for (auto& entry : unsaved) {
      entry.second.scanner = entry.first;
      store_.add_counts(entry.second);
    }
  });
}

}  // namespace gated::scan
