#pragma once

#include <vector>

#include "findings/report.hpp"
#include "scan/change.hpp"

namespace gated::findings {

// The push as one change for each tip, less the paths that are withheld. `report` is the first
// stage's.
std::vector<scan::Change> changes_of(const git::Repository& repository,
                                     const git::Outgoing& outgoing, const scan::Withheld& withheld,
                                     const Report& report);

}  // namespace gated::findings
