#pragma once

#include <string>
#include <vector>

#include "core/finding.hpp"
#include "scanners/semgrep/flow/change.hpp"
#include "scanners/semgrep/flow/inquiry.hpp"

namespace gated::scanners::flow {

// Request data's way to a sink, through more than one function.
struct Flow {
  Fact sink;
  std::vector<FlowStep> steps;  // the source first
  // Says which flow it is without a path or a line, so that it survives a move.
  std::string signature;
  bool is_guess = false;
  bool sink_is_touched = false;
};

struct Linked {
  std::vector<Flow> flows;
  Cuts cuts;
  Needs needs;  // the rest counts only once there are none
};

// Joins facts into the flows that pass through a touched function. It reads and runs nothing.
Linked link(const Knowledge& known, const Touches& touches, const Names& only_rules = {});

}  // namespace gated::scanners::flow
