#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

inline constexpr UnixTime seconds_per_day = 86'400;
inline constexpr int days_counted_apart = 90;

// One bar of the histogram of hook calls.
struct CallClass {
  std::int64_t day = 0;
  std::string host;
  std::string event;
  std::string tool;
  std::string outcome;
  std::int64_t microseconds = 0;

  auto tied() const { return std::tie(day, host, event, tool, outcome, microseconds); }
  bool operator<(const CallClass& other) const { return tied() < other.tied(); }
};
using CallCounts = std::map<CallClass, std::int64_t>;
using LastCalls = std::map<std::string, UnixTime>;  // by host

// Adds to what is there.
void save_calls(Database& database, const CallCounts& counts, const LastCalls& last);
CallCounts calls_since(Database& database, UnixTime since);
LastCalls last_calls(Database& database);

// Sums the days before the last `days_counted_apart` into one.
void roll_up_calls(Database& database, UnixTime now);

// What the push gate has recorded since a time, in all repositories.
struct PushHistory {
  std::map<std::int64_t, std::map<std::string, std::int64_t>> outcomes_by_day;
  std::vector<std::pair<std::string, std::int64_t>> commonest_rules;
  std::map<std::int64_t, std::int64_t> fixes_by_attempts;
};
PushHistory push_history(Database& database, UnixTime since);

}  // namespace gated::store
