#pragma once

#include "scan/scanner.hpp"

namespace gated::scan {

// The secret scanner of core/secrets.hpp, fed straight from git.
ScannerPtr make_builtin_scanner();

}  // namespace gated::scan
