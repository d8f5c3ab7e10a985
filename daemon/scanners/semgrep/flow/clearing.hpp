#pragma once

#include <span>
#include <string>
#include <vector>

#include "scan/linker.hpp"
#include "scanners/semgrep/flow/facts.hpp"

namespace gated::scanners::flow {

// A finding from one function alone, which the rest of the project may disprove.
struct Suspicion {
  std::string path;
  int line = 0;
  int end_line = 0;
  std::string rule;           // a linked one, whose sinks and sanitizers apply
  bool is_parameter = false;  // a parameter is pasted in; otherwise request data reaches the sink
  std::string fingerprint;
};

struct Cleared {
  std::vector<scan::Standing> standings;  // for each suspicion
  Needs needs;                            // the rest counts only once there are none
};

// Request data is cleared by a helper that cleans or checks it. A parameter is cleared if every
// caller is seen and passes safe values. A check that cannot be read leaves a guess. It reads and
// runs nothing.
Cleared clear(const Knowledge& known, std::span<const Suspicion> suspicions);

}  // namespace gated::scanners::flow
