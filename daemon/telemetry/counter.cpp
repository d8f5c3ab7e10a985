#include "telemetry/counter.hpp"

#include <utility>

#include "core/log.hpp"

namespace gated::telemetry {
namespace {

// Four steps to each doubling, so a percentile is at most a quarter too high.
std::int64_t rounded_up(std::int64_t value) {
  std::int64_t step = 1;
  while (value > step * 8) step *= 2;
  return (value + step - 1) / step * step;
}

}  // namespace

void Counter::note_caller(Host host) {
  const std::lock_guard lock(mutex_);
  last_[std::string(name_of(host))] = unix_now();
}

void Counter::count(const Event& event, std::string_view outcome,
                    std::chrono::microseconds latency) {
  const bool has_tool =
      event.kind == Event::Kind::before_tool || event.kind == Event::Kind::after_tool;
  store::CallClass kind{unix_now() / store::seconds_per_day,
                        std::string(name_of(event.host)),
                        std::string(name_of(event.kind)),
                        std::string(has_tool ? name_of(event.tool) : ""),
                        std::string(outcome),
                        rounded_up(latency.count())};
  const std::lock_guard lock(mutex_);
  ++counts_[std::move(kind)];
}

void Counter::save() {
  const std::lock_guard in_turn(saving_);
  std::unique_lock lock(mutex_);
  const store::CallCounts counts = std::exchange(counts_, {});
  const store::LastCalls last = std::exchange(last_, {});
  lock.unlock();
  if (last.empty() && counts.empty()) return;
  log_and_continue("counts were not saved", [&] {
    store::save_calls(database_, counts, last);
    const std::int64_t today = unix_now() / store::seconds_per_day;
    if (std::exchange(rolled_up_on_, today) != today) store::roll_up_calls(database_, unix_now());
  });
}

}  // namespace gated::telemetry
