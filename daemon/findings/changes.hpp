#pragma once

#include <vector>

#include "findings/report.hpp"
#include "policy/policy.hpp"
#include "scan/change.hpp"

namespace gated::findings {

// The push as one change for each tip, less the paths that the policy takes from `scanner`. The
// first stage gave `results` and `report`. The policy must outlive the changes.
std::vector<scan::Change> changes_of(const git::Repository& repository,
                                     const git::Outgoing& outgoing, const policy::Policy& policy,
                                     const std::string& scanner, const ScanResults& results,
                                     const Report& report);

scan::Withheld withheld_from(const std::string& scanner, const policy::Policy& policy,
                             const ScanResults& results);

}  // namespace gated::findings
