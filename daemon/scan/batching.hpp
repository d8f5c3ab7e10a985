#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scan/scanner.hpp"

namespace gated::scan {

struct Piece {
  std::uint64_t size = 0;
  std::string ending;  // of the file's name
};

// Shares objects among batches of about equal work, and gives their indexes. Where batches must
// take turns, files of one ending stay together, since a run loads the rules of each language in
// it.
std::vector<std::vector<std::size_t>> plan_batches(const std::vector<Piece>& pieces,
                                                   const BatchLimits& limits, std::size_t width);

}  // namespace gated::scan
