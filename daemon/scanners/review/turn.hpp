#pragma once

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <set>
#include <string>

namespace gated::scanners::review {

// Waits until no other review holds any of the keys, so that two requests never pay for one file.
class Turn {
 public:
  explicit Turn(std::set<std::string> keys) : keys_(std::move(keys)) {
    std::unique_lock lock(mutex_);
    freed_.wait(lock, [&] {
      return std::ranges::none_of(keys_,
                                  [](const std::string& key) { return held_.contains(key); });
    });
    held_.insert(keys_.begin(), keys_.end());
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    const std::lock_guard lock(mutex_);
    for (const std::string& key : keys_) held_.erase(key);
    freed_.notify_all();
  }

 private:
  static inline std::mutex mutex_;
  static inline std::condition_variable freed_;
  static inline std::set<std::string> held_;

  const std::set<std::string> keys_;
};

}  // namespace gated::scanners::review
