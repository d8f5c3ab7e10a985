#include "guards/sessions.hpp"
#include "guards/statistics.hpp"
#include "store/memory.hpp"
#include "store/telemetry.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::guards {

TEST_CASE("texts wait for a channel, and only the latest few") {
  Session session;
  for (int index = 0; index < 100; ++index) {
    Answer answer{.context = "text " + std::to_string(index) + "."};
    session.exchange({}, answer);
    CHECK(answer.context.empty());
  }
  const Event open{.channels = {.deny = true, .context = true}};
  Answer refusal = Answer::denial("no");
  session.exchange(open, refusal);
  CHECK(refusal.context.empty());

  Answer first;
  Answer second;
  session.exchange(open, first);
  session.exchange(open, second);
  CHECK(first.context.starts_with("text 92."));
  CHECK(first.context.ends_with("text 99."));
  CHECK(second.context.empty());
}

TEST_CASE("the session used longest ago makes way") {
  Sessions sessions;
  const Event idle{.session = "idle"};
  const Event active{.session = "active"};
  CHECK(sessions.first_time(idle, "word"));
  CHECK(sessions.first_time(active, "word"));
  for (int index = 0; index < 1000; ++index) {
    sessions.first_time({.session = std::to_string(index)}, "word");
    REQUIRE_FALSE(sessions.first_time(active, "word"));
  }
  CHECK(sessions.first_time(idle, "word"));
}

TEST_CASE("old turns make way, and notes stay") {
  store::Database database;
  store::Memory memory(database, "repo");
  memory.add("by command");
  for (int index = 0; index < 250; ++index) memory.add_turn("turn" + std::to_string(index));
  CHECK(memory.list(-1).size() == 201);
  CHECK(memory.list(1).at(0).text == "by command");
  CHECK(memory.search("turn49", 5).empty());
  CHECK(memory.search("turn50", 5).size() == 1);
}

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

}  // namespace gated::guards
