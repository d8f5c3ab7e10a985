#pragma once

#include <string>

#include "common/channel.hpp"
#include "common/hook_flags.hpp"
#include "common/wire.hpp"

namespace gated {

struct Payload {
  // If it is too large: its start, and then the words git and push if the rest has them.
  std::string text;
  bool too_large = false;
};

// Reads stdin to its end or the deadline. A caller that leaves it open after a whole JSON object is
// not waited for, and neither is a terminal.
Payload read_payload(Instant deadline);

wire::Reply oversize_reply(const HookFlags& flags, const Payload& payload);

// Counted from now.
Instant deadline_of(const HookFlags& flags);

}  // namespace gated
