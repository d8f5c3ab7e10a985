#include "scan/cache/team_session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/log.hpp"
#include "scan/cache/team_cache.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/json.hpp"

namespace gated::scan {
namespace {

using SteadyClock = std::chrono::steady_clock;
using std::chrono::microseconds;

// A push may lose 200 ms in all, some of which go on work of gated's own.
constexpr std::chrono::milliseconds push_patience{150};
// For one round of writes, which no push waits for, and for one of `gatectl check` or `doctor`.
constexpr std::chrono::seconds long_patience{2};

constexpr std::size_t keys_per_round = 256;
constexpr std::size_t bytes_per_round = std::size_t{1} << 20;  // also the largest entry
constexpr UnixTime longest_stay = UnixTime{30} * 24 * 3600;

// Every writer leaves this entry, so that `gatectl doctor` can tell a wrong key from a miss.
constexpr const char* team_mark = "mark";

std::string problem_of(const std::exception& error) {
  const Result failure = failure_of_exception(error);
  return failure.token + ": " + failure.detail;
}

microseconds time_since(SteadyClock::time_point start) {
  return std::chrono::duration_cast<microseconds>(SteadyClock::now() - start);
}

std::string encode_entry(const store::CacheRow& row) {
  return to_json(
      json::object{{"result", row.result}, {"cost_us", row.cost_us}, {"expires", row.expires}});
}

// The time is inside the seal, so a server cannot serve an entry past it.
std::optional<store::CacheRow> decode_entry(std::string_view text, UnixTime now) {
  const json::value entry = parse_json(text).value_or(nullptr);
  const UnixTime expires = integer_at(entry, "expires", now);
  if (expires != 0 && expires <= now) return std::nullopt;
  return store::CacheRow{"", text_at(entry, "result"), integer_at(entry, "cost_us"), expires, now};
}

std::string team_key_of(const std::string& scanner, const std::optional<std::string>& release,
                        const std::string& subject) {
  return digest_of({scanner, release.value_or(""), subject});
}

}  // namespace

UnixTime team_rest_after(std::int64_t failures) {
  return failures <= 0 ? 0 : UnixTime{30} << std::min<std::int64_t>(failures - 1, 5);
}

TeamSession::TeamSession(TeamCache& cache, policy::TeamCacheSettings settings,
                         std::string authorities, std::shared_ptr<TeamWait> wait)
    : cache_(cache), settings_(std::move(settings)), wait_(std::move(wait)) {
  try {
    redis_ = std::make_unique<Redis>(settings_.server, std::move(authorities));
    key_ = std::make_unique<TeamKey>(settings_.key_file);
  } catch (const Error& error) {
    mistake_ = error.token() + ": " + error.what();
  }
}

TeamHealth TeamSession::health() const {
  TeamHealth health = cache_.update(settings_.server, [](TeamHealth&) {});
  if (!mistake_.empty()) health.problem = mistake_;
  return health;
}

TeamSession::Shelf& TeamSession::shelf_of(const Scanner& scanner) {
  const auto [entry, is_new] = shelves_.try_emplace(scanner.name());
  if (is_new) {
    entry->second.installation = {
        scanner.program(),
        scanner.spec().program.value_or(ProgramSpec{scanner.program().filename()}),
        scanner.traits().words};
  }
  return entry->second;
}

bool TeamSession::is_shared(Shelf& shelf) {
  try {
    if (!shelf.release && shelf.why_unshared.empty())
      shelf.release = cache_.releases_.of(shelf.installation);
  } catch (const std::exception& error) {
    shelf.why_unshared = error.what();
  }
  return shelf.release.has_value();
}

std::vector<Redis::Reply> TeamSession::ask(std::vector<Redis::Words> commands,
                                           Redis::Deadline deadline) {
  std::vector<Redis::Reply> replies = redis_->ask(std::move(commands), deadline);
  has_answered_ = true;
  return replies;
}

Redis::Deadline TeamSession::read_deadline() const {
  if (wait_->is_patient) return SteadyClock::now() + long_patience;
  return SteadyClock::now() + push_patience - microseconds(wait_->lost_us.load());
}

void TeamSession::note_failure(const std::exception& error) {
  const std::string problem = problem_of(error);
  cache_.update(settings_.server, [&](TeamHealth& health) {
    health.problem = problem;
    // Requests that fail side by side count once.
    if (unix_now() >= health.rests_until)
      health.rests_until = unix_now() + team_rest_after(++health.failures);
  });
  log_line(fmt::format("the team cache at {} is passed over: {}", settings_.server.shown, problem));
}

std::vector<std::optional<store::CacheRow>> TeamSession::find(
    const Scanner& scanner, const std::vector<std::string>& subjects) {
  std::vector<std::optional<store::CacheRow>> rows(subjects.size());
  if (subjects.empty() || !key_ || unix_now() < health().rests_until) return rows;
  const std::lock_guard lock(mutex_);
  Shelf& shelf = shelf_of(scanner);
  const auto was_missed = [&](const std::string& subject) {
    return shelf.missed.contains(subject);
  };
  if (wait_->has_failed || std::ranges::all_of(subjects, was_missed)) return rows;
  try {
    // Telling the release may mean reading a large program, which a dead server is not worth.
    if (!has_answered_) {
      const auto start = SteadyClock::now();
      ask({{"PING"}}, read_deadline());
      wait_->lost_us += time_since(start).count();
    }
    if (!is_shared(shelf)) return rows;
    for (std::size_t from = 0; from < subjects.size(); from += keys_per_round) {
      std::vector<std::string> keys(std::min(keys_per_round, subjects.size() - from));
      for (std::size_t at = 0; at < keys.size(); ++at)
        keys[at] = team_key_of(scanner.name(), shelf.release, subjects[from + at]);
      fetch(keys, Rows(rows).subspan(from));
    }
  } catch (const std::exception& error) {
    wait_->has_failed = true;
    note_failure(error);
  }
  for (std::size_t at = 0; at < subjects.size(); ++at) {
    if (!rows[at]) shelf.missed.insert(subjects[at]);
  }
  return rows;
}

void TeamSession::fetch(const std::vector<std::string>& keys, Rows rows) {
  const auto start = SteadyClock::now();
  const Redis::Deadline deadline = read_deadline();
  std::vector<Redis::Words> commands;
  commands.reserve(keys.size());
  for (const std::string& key : keys) commands.push_back({"GET", key_->name_of(key)});
  const std::vector<Redis::Reply> replies = ask(std::move(commands), deadline);
  if (std::ranges::none_of(replies, &std::string::empty, &Redis::Reply::error))
    throw Error("team_cache_refused", replies.front().error);

  store::ScanCounts counts;
  std::int64_t rejected = 0;
  for (std::size_t at = 0; at < keys.size(); ++at) {
    const Redis::Reply& reply = replies[at];
    const std::optional<std::string> text = key_->open(keys[at], reply.text);
    if (!text && !(reply.text.empty() && reply.error.empty())) ++rejected;
    std::optional<store::CacheRow>& row = rows[at];
    if (text) row = decode_entry(*text, unix_now());
    ++(row ? counts.hits : counts.misses);
    if (row) counts.saved_us += row->cost_us;
  }
  counts.spent_us = time_since(start).count();
  // Time that hits have repaid is not lost, so a large push is not cut off from a good server.
  wait_->lost_us += std::max<std::int64_t>(counts.spent_us - counts.saved_us, 0);
  cache_.local_.count_team(counts);
  cache_.update(settings_.server, [&](TeamHealth& health) {
    if (unix_now() >= health.rests_until) health.problem.clear();
    health.hits += counts.hits;
    health.misses += counts.misses;
    health.rejected += rejected;
    // A slow server answers a push's first questions too, so one answer does not clear its name.
    if (unix_now() >= health.rests_until + team_rest_after(health.failures)) health.failures = 0;
  });
}

void TeamSession::offer(const Scanner& scanner, store::CacheRow row) {
  const std::lock_guard lock(mutex_);
  if (writes()) shelf_of(scanner).offers.push_back(std::move(row));
}

void TeamSession::offer_result(const Scanner& scanner, const std::string& subject,
                               const std::string& key) {
  const std::lock_guard lock(mutex_);
  if (writes()) shelf_of(scanner).offered_results.emplace(key, subject);
}

bool TeamSession::has_offers() const {
  const std::lock_guard lock(mutex_);
  // A server that is only too slow for a push can still take writes.
  return writes() && key_ && !shelves_.empty() &&
         (has_answered_ || unix_now() >= health().rests_until);
}

void TeamSession::send_offers() {
  const std::lock_guard lock(mutex_);
  try {
    if (!has_answered_) ask({{"PING"}}, read_deadline());
  } catch (const std::exception& error) {
    return note_failure(error);
  }
  std::vector<store::CacheRow> rows;
  for (auto& [scanner, shelf] : shelves_) {
    if (!is_shared(shelf)) continue;
    std::vector<std::string> keys;
    keys.reserve(shelf.offered_results.size());
    for (const auto& entry : shelf.offered_results) keys.push_back(entry.first);
    for (store::CacheRow& row : cache_.local_.stored(keys)) {
      row.key = shelf.offered_results.at(row.key);
      shelf.offers.push_back(std::move(row));
    }
    for (store::CacheRow& row : shelf.offers) {
      row.key = team_key_of(scanner, shelf.release, row.key);
      rows.push_back(std::move(row));
    }
  }
  shelves_.clear();
  if (rows.empty()) return;
  rows.push_back({team_mark});
  store_rows(rows);
}

void TeamSession::store_rows(const std::vector<store::CacheRow>& rows) {
  std::int64_t written = 0;
  std::string problem;
  try {
    for (auto row = rows.begin(); row != rows.end();) {
      std::vector<Redis::Words> commands;
      for (std::size_t bytes = 0; row != rows.end() && bytes < bytes_per_round; ++row) {
        const UnixTime stay = row->expires == 0 ? longest_stay : row->expires - unix_now();
        if (stay <= 0 || row->result.size() > bytes_per_round) continue;
        commands.push_back({"SET", key_->name_of(row->key),
                            key_->seal(row->key, encode_entry(*row)), "EX",
                            std::to_string(std::min(stay, longest_stay))});
        bytes += commands.back()[1].size() + commands.back()[2].size();
      }
      for (const Redis::Reply& reply :
           ask(std::move(commands), SteadyClock::now() + long_patience)) {
        if (!reply.error.empty()) throw Error("team_cache_refused", reply.error);
        ++written;
      }
    }
    --written;  // the mark
  } catch (const std::exception& error) {
    problem = problem_of(error);
    log_line(fmt::format("results were not sent to {}: {}", settings_.server.shown, problem));
  }
  cache_.update(settings_.server, [&](TeamHealth& health) {
    health.written += written;
    health.write_problem = problem;
    if (problem.empty() && unix_now() >= health.rests_until) health.problem.clear();
  });
}

TeamSession::Trial TeamSession::try_out(const std::vector<ScannerPtr>& scanners) {
  Trial trial;
  if (!key_) return trial;
  const std::lock_guard lock(mutex_);
  try {
    const auto start = SteadyClock::now();
    const Redis::Reply mark = ask({{"GET", key_->name_of(team_mark)}}, start + long_patience).at(0);
    if (!mark.error.empty()) throw Error("team_cache_refused", mark.error);
    if (const microseconds took = time_since(start); took > push_patience) {
      throw Error("team_cache_slow",
                  fmt::format("the server took {} ms, and a push waits {} ms in all",
                              took.count() / 1000, push_patience.count()));
    }
    trial.has_entries = key_->open(team_mark, mark.text).has_value();
  } catch (const std::exception& error) {
    note_failure(error);
    return trial;
  }
  cache_.update(settings_.server, [](TeamHealth& health) {
    health.problem.clear();
    health.failures = health.rests_until = 0;
  });
  if (writes()) store_rows({{team_mark}});
  for (const ScannerPtr& scanner : scanners) {
    Shelf& shelf = shelf_of(*scanner);
    if (!scanner->traits().blocked_by && !is_shared(shelf))
      trial.unshared.push_back(scanner->name() + ": " + shelf.why_unshared);
  }
  return trial;
}

}  // namespace gated::scan
