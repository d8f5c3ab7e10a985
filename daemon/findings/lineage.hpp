#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "store/findings.hpp"

namespace gated::findings {

// The work that a push carries on, as opposed to that on unrelated branches.
struct Lineage {
  std::set<std::string> branches;  // by the names under which refusals are kept
  std::set<std::string> commits;   // that the target lacks

  bool includes(const store::FindingRecord& record) const {
    return commits.contains(record.commit) ||
           std::ranges::any_of(record.branches,
                               [&](const std::string& name) { return branches.contains(name); });
  }
};

}  // namespace gated::findings
