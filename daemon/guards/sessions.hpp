#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/answer.hpp"
#include "core/event.hpp"
#include "findings/advice.hpp"
#include "support/clock.hpp"
#include "support/files.hpp"
#include "support/lru.hpp"

namespace gated::guards {

// A finding from a scan ahead that the agent is yet to hear of.
struct Warning {
  std::string id;
  std::string text;
  fs::path file;
  FileStamp scanned;       // once the file has changed, the finding may be gone
  std::string advice_key;  // if it would not block
};

// What is remembered of one agent or subagent. Every part is bounded.
class Session {
 public:
  struct Turn {
    std::string prompt_digest;
    std::string request;                  // the start of the prompt, redacted, if it is to be saved
    std::optional<std::string> response;  // from a host that sends it before the stop
    int corrections = 0;
    std::string correction;  // the start of the one that the agent is now acting on
  };

  // True only the first time for each key.
  bool first_time(const std::string& key) { return said_.insert(key); }

  // Takes from `answer` the texts that the event has no channel for, and keeps them; adds those
  // kept earlier that it has one for.
  void exchange(const Event& event, Answer& answer, findings::GivenAdvice& advice);

  UnixTime began = unix_now();
  Turn turn;
  int turns_ended = 0;
  Lru<std::int64_t> recalled{1000};
  UnixTime context_began = 0;
  std::vector<Warning> warnings;

 private:
  std::string blocking_news();
  std::string advisory_news(findings::GivenAdvice& advice) const;

  std::deque<std::string> context_;
  std::deque<std::string> notices_;
  Lru<std::string> said_{512};
  bool shows_notices_ = false;
};

class Sessions {
 public:
  static std::string key_of(const Event& event) { return key_of(event, event.agent); }
  // With no agent, the key of the session that a subagent belongs to.
  static std::string key_of(const Event& event, const std::string& agent);

  // Calls `use` with the session, which is new if need be. Other threads wait, so keep it brief.
  template <class Use>
  auto with(const std::string& key, Use use) {
    const std::lock_guard lock(mutex_);
    return use(sessions_.write(key));
  }
  template <class Use>
  auto with(const Event& event, Use use) {
    return with(key_of(event), use);
  }
  bool first_time(const Event& event, const std::string& key);

  void forget(const Event& event);
  void forget_idle();

 private:
  std::mutex mutex_;
  Lru<std::string, Session> sessions_{512, std::chrono::hours(24)};
};

}  // namespace gated::guards
