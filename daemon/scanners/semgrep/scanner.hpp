#pragma once

#include "scan/programs.hpp"
#include "scan/scanner.hpp"
#include "scanners/semgrep/rule_library.hpp"

namespace gated::scanners {

scan::ScannerPtr make_semgrep_scanner(scan::Program program,
                                      std::shared_ptr<const LoadedRules> rules,
                                      std::chrono::seconds timeout,
                                      std::shared_ptr<const Environment> caller);

}  // namespace gated::scanners
