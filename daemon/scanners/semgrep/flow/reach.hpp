#pragma once

#include <map>
#include <vector>

#include "scanners/semgrep/flow/change.hpp"
#include "scanners/semgrep/flow/inquiry.hpp"

namespace gated::scanners::flow {

// The part of the call graph through which a change could let request data go.
struct Reach {
  std::map<Definition, Touch> touched;
  std::vector<const Outline*> files;  // those that may hold a sink of a flow, in a steady order
  std::map<Definition, std::vector<CallSite>> calls;  // of each function that is reached

  bool is_touched(const Outline& file, int line) const;
};

Reach reach_of(const Touches& touches, Inquiry& inquiry);

}  // namespace gated::scanners::flow
