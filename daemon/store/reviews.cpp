#include "store/reviews.hpp"

#include "store/telemetry.hpp"

namespace gated::store {
namespace {

constexpr UnixTime review_lifetime = 90 * seconds_per_day;

}  // namespace

ReviewUsage& ReviewUsage::operator+=(const ReviewUsage& more) {
  calls += more.calls;
  failed_calls += more.failed_calls;
  estimated_calls += more.estimated_calls;
  input_tokens += more.input_tokens;
  output_tokens += more.output_tokens;
  cost_tokens += more.cost_tokens;
  daily_tokens += more.daily_tokens;
  return *this;
}

json::object usage_json(const ReviewUsage& usage) {
  return {{"calls", usage.calls},
          {"failed_calls", usage.failed_calls},
          {"estimated_calls", usage.estimated_calls},
          {"input_tokens", usage.input_tokens},
          {"output_tokens", usage.output_tokens},
          {"cost_tokens", usage.cost_tokens},
          {"daily_tokens", usage.daily_tokens}};
}

std::optional<std::string> Reviews::state(const std::string& key) {
  return database_.text("SELECT state FROM reviews WHERE key = ?", {key});
}

std::vector<std::string> Reviews::states_of(const std::string& repo, const std::string& path,
                                            int most) {
  return database_.texts(
      "SELECT state FROM reviews WHERE repo = ? AND path = ? ORDER BY sequence DESC LIMIT ?",
      {repo, path, most});
}

std::vector<std::string> Reviews::latest_paths(const std::string& repo) {
  return database_.texts(
      "SELECT path FROM reviews WHERE repo = ? GROUP BY path ORDER BY max(sequence) DESC LIMIT 200",
      {repo});
}

void Reviews::save_state(const std::string& repo, const std::string& path, const std::string& key,
                         const std::string& state) {
  database_.execute(
      "INSERT OR REPLACE INTO reviews (repo, path, key, state, used) VALUES (?, ?, ?, ?, ?)",
      {repo, path, key, state, unix_now()});
}

std::map<std::int64_t, std::string> Reviews::flaws(const std::string& repo) {
  std::map<std::int64_t, std::string> states;
  database_.each("SELECT id, state FROM review_flaws WHERE repo = ?", {repo},
                 [&](Row row) { states[row.integer(0)] = row.text(1); });
  return states;
}

std::int64_t Reviews::save_flaw(const std::string& repo, std::int64_t id,
                                const std::string& state) {
  database_.transaction([&] {
    database_.execute("INSERT OR REPLACE INTO review_flaws VALUES (nullif(?, 0), ?, ?, ?)",
                      {id, repo, state, unix_now()});
    id = database_.integer("SELECT last_insert_rowid()").value_or(0);
  });
  return id;
}

void Reviews::forget_old(UnixTime now) {
  database_.execute("DELETE FROM review_flaws WHERE used < ?", {now - review_lifetime});
  database_.execute("DELETE FROM reviews WHERE used < ?", {now - review_lifetime});
  database_.execute("DELETE FROM review_failures WHERE failed < ?", {now - review_lifetime});
}

void Reviews::add_usage(const std::string& reviewer, const ReviewUsage& usage, UnixTime now) {
  database_.execute(
      "INSERT INTO review_usage VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
      " ON CONFLICT (day, reviewer) DO UPDATE SET calls = calls + ?3,"
      " failed_calls = failed_calls + ?4, estimated_calls = estimated_calls + ?5,"
      " input_tokens = input_tokens + ?6, output_tokens = output_tokens + ?7,"
      " cost_tokens = cost_tokens + ?8, daily_tokens = daily_tokens + ?9",
      {now / seconds_per_day, reviewer, usage.calls, usage.failed_calls, usage.estimated_calls,
       usage.input_tokens, usage.output_tokens, usage.cost_tokens, usage.daily_tokens});
}

std::map<std::string, ReviewUsage> Reviews::usage_since(UnixTime since) {
  std::map<std::string, ReviewUsage> usage;
  database_.each(
      "SELECT reviewer, calls, failed_calls, estimated_calls, input_tokens, output_tokens,"
      " cost_tokens, daily_tokens FROM review_usage WHERE day >= ?",
      {since / seconds_per_day}, [&](Row row) {
        usage[row.text(0)] += {row.integer(1), row.integer(2), row.integer(3), row.integer(4),
                               row.integer(5), row.integer(6), row.integer(7)};
      });
  return usage;
}

std::optional<ReviewFailure> Reviews::failure(const std::string& key) {
  std::optional<ReviewFailure> found;
  database_.each("SELECT count, failed, token, detail FROM review_failures WHERE key = ?", {key},
                 [&](Row row) {
                   found = {row.integer(0), row.integer(1), row.text(2), row.text(3)};
                 });
  return found;
}

void Reviews::add_failure(const std::string& key, const std::string& token,
                          const std::string& detail, UnixTime now) {
  database_.execute(
      "INSERT INTO review_failures VALUES (?1, 1, ?2, ?3, ?4) ON CONFLICT (key) DO UPDATE"
      " SET count = count + 1, failed = ?2, token = ?3, detail = ?4",
      {key, now, token, detail});
}

void Reviews::clear_failures(const std::string& key) {
  database_.execute("DELETE FROM review_failures WHERE key = ?", {key});
}

}  // namespace gated::store
