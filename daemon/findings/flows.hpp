#pragma once

#include <vector>

#include "findings/scan_results.hpp"
#include "scan/linker.hpp"

namespace gated::findings {

// One occurrence for a sink's new flows and one for those that were published, since one fix at
// the sink mends them all. A further new flow changes the id, so no waiver covers it.
std::vector<Occurrence> occurrences_of(std::vector<scan::Flow> flows,
                                       const std::vector<scan::Flow>& published);

// Adds flows to the findings from single files, so that one flaw is one finding.
void merge_flows(std::vector<Occurrence>& occurrences, std::vector<Occurrence> flows);

}  // namespace gated::findings
