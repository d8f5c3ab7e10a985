#pragma once

#include <string>

#include "common/channel.hpp"

namespace gated {

struct Payload {
  // If it is too large: its start, and then the words git and push if the rest has them.
  std::string text;
  bool too_large = false;
};

// Reads stdin to its end or the deadline. A caller that leaves it open after a whole JSON object is
// not waited for, and neither is a terminal.
Payload read_payload(Instant deadline);

}  // namespace gated
