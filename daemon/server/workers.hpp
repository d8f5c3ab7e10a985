#pragma once

#include <functional>
#include <future>
#include <list>

namespace gated::server {

// A thread for each piece of blocking work, so that none waits behind another. Used from one
// thread.
class Workers {
 public:
  // Throws std::system_error if the system has no thread to give.
  void start(std::function<void()> work) {
    count();
    running_.push_back(std::async(std::launch::async, std::move(work)));
  }

  // How many are still at work.
  std::size_t count() {
    running_.remove_if([](const std::future<void>& work) {
      return work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    return running_.size();
  }

 private:
  std::list<std::future<void>> running_;  // each waits for its thread when it is destroyed
};

}  // namespace gated::server
