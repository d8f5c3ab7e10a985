#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "telemetry/otlp.hpp"

namespace gated::telemetry {

// Sends the counts to the receivers that recent hook calls named, so an idle daemon sends nothing.
// The counts are totals, and a later export makes up for one that failed. Safe across threads.
class Exporter {
 public:
  Exporter(const fs::path& state, fs::path scratch, std::function<std::vector<Metric>()> collect)
      : id_file_(state / "instance-id"),
        scratch_(std::move(scratch)),
        collect_(std::move(collect)) {}

  void note_call(const std::string& setting, const Environment& caller);

  // Has `start` run the exports whose interval is over, or all that wait, on another thread. A
  // failure is logged.
  void send_due(bool is_last_chance, const std::function<void(std::function<void()>)>& start);
  bool is_sending() const { return is_sending_; }

  // Throws Error `otlp_failed` with the cause.
  void send(const OtlpTarget& target, const Environment& caller);

 private:
  struct Receiver {
    std::optional<OtlpTarget> target;
    Environment caller;
    std::chrono::steady_clock::time_point next;
    int tries_left = 0;  // for the counts that it lacks
    bool is_claimed = false;
    std::string last_failure;
  };

  bool claim_due(bool is_last_chance);
  void send_claimed();

  const fs::path id_file_;
  const fs::path scratch_;
  const std::function<std::vector<Metric>()> collect_;
  std::mutex mutex_;
  std::map<std::string, Receiver> receivers_;  // by the setting and the variables
  std::atomic<bool> is_sending_{false};
};

}  // namespace gated::telemetry
