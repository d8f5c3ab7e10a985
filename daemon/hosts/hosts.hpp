#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "common/wire.hpp"
#include "core/answer.hpp"
#include "core/event.hpp"
#include "support/environment.hpp"
#include "support/lru.hpp"

namespace gated::hosts {

// One call of the shim by an agent's hook.
struct HookCall {
  std::optional<Host> host;  // --host; the payload may overrule it
  std::string event;         // --event
  std::string_view payload;
  std::filesystem::path cwd;  // the hook's own
};

struct Decoded {
  Event event;  // as far as it could be told
  // Set if the payload is empty, is not JSON or has a field of the wrong type.
  std::optional<std::string> problem;
  // For a call that has no id: what it shares with its retries, and the hook entry that sent it.
  std::string content_key;
  std::string entry;
};

// Reads no file, and never throws on bad input.
Decoded decode(HookCall call, const Environment& caller);

// Gives keys to calls that have no id. Equal events from different hook entries are one call; an
// entry that fires again begins the next. Safe across threads.
class CallMatcher {
 public:
  using Clock = std::chrono::steady_clock;

  void assign_key(Decoded& decoded, Clock::time_point now = Clock::now());

 private:
  struct Call {
    std::string key;
    std::set<std::string> entries;
    Clock::time_point begun;
  };

  std::mutex mutex_;
  Lru<std::string, Call> calls_{256};  // by content key
};

// The caller's environment with what the host will add for a shell command, as far as it bears on a
// push. Gemini CLI switches git's hooks off, so there no push can be left to them.
Environment shell_environment(const Event& event, Environment caller);

// Some hosts leave the prompt or the final message in a transcript file.
bool needs_transcript(const Event& event);
void complete_from_transcript(Event& event);

struct ReplyOptions {
  bool antigravity_neutral_allows = false;
};

// What the host has no channel for is left out, and an ask that it would ignore becomes a denial.
wire::Reply encode(const Event& event, const Answer& answer, const ReplyOptions& options);

}  // namespace gated::hosts
