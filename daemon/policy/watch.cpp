#include "policy/watch.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace gated::policy {

void Watch::add(const fs::path& path) {
  // File times move in ticks, so a second edit within the tick of the first could go unseen.
  constexpr std::chrono::milliseconds tick(10);
  const FileStamp stamp = stamp_of(path);
  const auto age = std::chrono::system_clock::now().time_since_epoch() -
                   std::chrono::nanoseconds(stamp.changed_ns);
  if (age.count() >= 0 && age < tick) std::this_thread::sleep_for(tick - age);
  stamps_.emplace_back(path, stamp);
}

void Watch::add(const Watch& other) {
  stamps_.insert(stamps_.end(), other.stamps_.begin(), other.stamps_.end());
}

bool Watch::unchanged(std::size_t most) const {
  const auto end = stamps_.begin() + static_cast<std::ptrdiff_t>(std::min(most, stamps_.size()));
  return std::all_of(stamps_.begin(), end,
                     [](const auto& entry) { return stamp_of(entry.first) == entry.second; });
}

}  // namespace gated::policy
