#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <mutex>
#include <string>

#include "core/answer.hpp"
#include "core/event.hpp"
#include "support/lru.hpp"

namespace gated::guards {

// A host that reads two hook files fires each event twice. Safe across threads.
class DuplicateEvents {
 public:
  // Calls `decide` for the first firing of an event. A later one waits for that, and repeats only
  // its refusal of a tool call or prompt.
  Answer once(const Event& event, const std::function<Answer()>& decide);

 private:
  std::mutex mutex_;
  Lru<std::string, std::shared_future<Answer>> recent_{256, std::chrono::minutes(15)};
};

}  // namespace gated::guards
