#include "telemetry/statistics.hpp"

#include "store/telemetry.hpp"
#include "testing/catch.hpp"

namespace gated::telemetry {

TEST_CASE("old counts are rolled up, and percentiles come from the rest") {
  store::Database database;
  constexpr std::int64_t today = 20'000;
  constexpr UnixTime now = today * store::seconds_per_day;
  store::CallCounts counts;
  for (std::int64_t day = today - 399; day <= today; ++day) {
    counts[{day, "claude", "before_tool", "shell", "silent", 40}] = 98;
    counts[{day, "claude", "before_tool", "shell", "deny", 4096}] = 2;
  }
  store::save_calls(database, counts, {});
  store::roll_up_calls(database, now);
  store::roll_up_calls(database, now);
  CHECK(database.integer("SELECT count(*) FROM hook_calls") == 2 * (store::days_counted_apart + 1));
  CHECK(database.integer("SELECT sum(calls) FROM hook_calls") == 40'000);

  const json::value week = statistics(database, {}, 7, now);
  CHECK(integer_at(week, "hooks.calls") == 700);
  CHECK(integer_at(week, "hooks.p50_us") == 40);
  CHECK(integer_at(week, "hooks.p99_us") == 4096);
}

}  // namespace gated::telemetry
