#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <string>

#include "core/answer.hpp"
#include "core/event.hpp"

namespace gated::guards {

// A host that reads two hook files fires each event twice. Safe across threads.
class DuplicateEvents {
 public:
  // Calls `decide` for the first firing of an event. A later one waits for that, and repeats only
  // its refusal of a tool call or prompt.
  Answer once(const Event& event, const std::function<Answer()>& decide);

 private:
  struct Firing {
    std::string key;
    std::chrono::steady_clock::time_point began;
    std::shared_future<Answer> repeat;
  };

  std::mutex mutex_;
  std::deque<Firing> recent_;
};

}  // namespace gated::guards
