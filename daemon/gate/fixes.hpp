#pragma once

#include <string>
#include <vector>

#include "gate/evaluation.hpp"
#include "store/findings.hpp"

// Tells a finding that is gone from one that a push merely says nothing about.
namespace gated::gate {

struct FixedFinding {
  store::FindingRecord record;
  std::string dropped_from;  // the branch; empty if the file was mended, which settles them all
};

// The name under which an update's refusals are kept.
std::string branch_of(const git::Update& update);

// Among the findings that stopped an earlier push of one of these branches.
std::vector<FixedFinding> find_fixes(const store::Findings& findings,
                                     const PushEvaluation& evaluation);

}  // namespace gated::gate
