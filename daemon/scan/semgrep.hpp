#pragma once

#include "scan/programs.hpp"
#include "scan/rule_library.hpp"
#include "scan/scanner.hpp"

namespace gated::scan {

ScannerPtr make_semgrep_scanner(Program program, std::shared_ptr<const LoadedRules> rules,
                                std::chrono::seconds timeout,
                                std::shared_ptr<const Environment> caller);

}  // namespace gated::scan
