#pragma once

#include <vector>

#include "scan/scanner.hpp"
#include "scanners/semgrep/rule_set.hpp"

namespace gated::scanners {

// Writes the batch's files to a scratch folder and runs `command`, which is semgrep, over them.
std::vector<scan::Result> scan_with_semgrep(const scan::Batch& batch, const RuleSet& rules,
                                            Command command);

}  // namespace gated::scanners
