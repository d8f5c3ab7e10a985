#pragma once

#include <chrono>
#include <mutex>
#include <string_view>

#include "core/event.hpp"
#include "store/telemetry.hpp"

namespace gated::telemetry {

// Counts hook calls in memory, so that none waits for the database. Safe across threads.
class Counter {
 public:
  explicit Counter(store::Database& database) : database_(database) {}

  ~Counter() { save(); }

  void note_caller(Host host);
  void count(const Event& event, std::string_view outcome, std::chrono::microseconds latency);
  // Writes the counts to the database. A failure is logged.
  void save();

 private:
  store::Database& database_;
  std::mutex saving_;  // whoever returns from save() can read all that was counted before
  std::int64_t rolled_up_on_ = 0;
  std::mutex mutex_;
  store::CallCounts counts_;
  store::LastCalls last_;
};

}  // namespace gated::telemetry
