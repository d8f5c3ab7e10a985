#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "scanners/semgrep/flow/change.hpp"
#include "scanners/semgrep/flow/scout.hpp"

namespace gated::scanners::flow {

// The part of the call graph through which, by the sketches, a change could let request data go.
struct Reach {
  std::map<Definition, Touch> touched;
  std::vector<std::pair<const Outline*, std::string>>
      sinks;                                          // a file and a rule, in a steady order
  std::map<Definition, std::vector<CallSite>> calls;  // of each function on the way

  std::set<Definition> functions;  // those on the way

  bool leads_to(const Outline& file, int line) const;
  bool is_touched(const Outline& file, int line) const;
};

Reach reach_of(const Touches& touches, Inquiry& inquiry, Scout& scout);

}  // namespace gated::scanners::flow
