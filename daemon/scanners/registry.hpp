#pragma once

#include <memory>
#include <vector>

#include "scan/scanner.hpp"

namespace gated::scanners {

// Every scanner, in the order in which people see them.
scan::Registry registry();

// The `make` of a spec that stands for one scanner.
template <class Made>
std::vector<scan::ScannerPtr> make_one(const scan::ScannerContext& context) {
  return {std::make_shared<Made>(context)};
}

}  // namespace gated::scanners
