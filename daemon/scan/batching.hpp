#pragma once

#include <cstdint>
#include <vector>

#include "scan/scanner.hpp"

namespace gated::scan {

// Shares objects of the given sizes among batches of about equal work, and gives their indexes.
std::vector<std::vector<std::size_t>> plan_batches(const std::vector<std::uint64_t>& sizes,
                                                   const BatchLimits& limits, std::size_t width);

}  // namespace gated::scan
