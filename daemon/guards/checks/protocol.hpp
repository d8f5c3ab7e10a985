#pragma once

#include <optional>
#include <string>

#include "core/answer.hpp"
#include "core/event.hpp"
#include "policy/guard_settings.hpp"
#include "support/process.hpp"

// Checks speak Claude Code's hook protocol, whichever host the event came from. Pure.
namespace gated::guards {

// The event as Claude Code would send it; with `change`, as a write to that one file, which will
// then hold `content`.
std::string claude_payload(const Event& event, const FileChange* change = nullptr,
                           const std::optional<std::string>& content = std::nullopt);

// What a check's run came to. The texts are the program's own, not yet redacted.
struct CheckReply {
  Answer answer;        // never a grant
  std::string failure;  // set if the check itself is broken
};
CheckReply read_reply(const Finished& run, const policy::Check& check, Event::Kind kind,
                      const std::filesystem::path& file = {});

}  // namespace gated::guards
