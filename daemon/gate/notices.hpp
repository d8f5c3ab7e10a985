#pragma once

#include <chrono>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "core/event.hpp"
#include "support/lru.hpp"

namespace gated::gate {

// Holds a refusal's notice for the person until a hook call can show it. That is mostly the refused
// call itself; but git's hook has no way to the person, and Copilot has one only when a turn ends.
// A session is not shown the same words again for a while. Safe across threads.
class Notices {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::minutes lifetime{10};

  struct Notice {
    std::string repository;
    std::string session;  // empty from git's hook: it is for any session in the repository
    std::string text;     // empty takes back what waits, as the push no longer needs a person
    bool maybe_by_person = false;
  };

  void post(Notice notice, Clock::time_point now = Clock::now());
  // What this event, in this repository, is to show.
  std::string collect(const Event& event, const std::string& repository,
                      Clock::time_point now = Clock::now());

  static std::string session_of(std::string_view host, const std::string& session);

 private:
  struct Waiting {
    Notice notice;
    Clock::time_point posted;
  };

  std::mutex mutex_;
  std::vector<Waiting> waiting_;
  Lru<std::string, std::set<std::string>> shown_{256, lifetime};  // by repository
};

}  // namespace gated::gate
