#pragma once

#include <string>

#include "scanners/semgrep/flow/inquiry.hpp"

namespace gated::scanners::flow {

// A place at which semgrep has seen data arrive unchecked.
struct Arrival {
  int line = 0;
  int end_line = 0;
  std::string fingerprint;  // tells which argument it is
  std::string rule;
  std::string parameter;  // that it came by; empty if it may have come by any, or from a request
};

Arrival arrival_of(const Fact& fact, const std::string& rule);

// Whether all that data has passed a check on its way, one of them of a kind that semgrep cannot
// read: in a helper, a decorator, middleware or a route's pattern. Then the finding is a guess.
bool passes_unread_check(const Outline& file, const Arrival& arrival, Inquiry& inquiry);

}  // namespace gated::scanners::flow
