#pragma once

#include "scan/programs.hpp"
#include "scan/scanner.hpp"

namespace gated::scanners {

scan::ScannerPtr make_gitleaks_scanner(scan::Program program, std::chrono::seconds timeout,
                                       std::shared_ptr<const Environment> caller);

}  // namespace gated::scanners
