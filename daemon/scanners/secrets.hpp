#pragma once

#include "scan/scanner.hpp"

namespace gated::scanners {

// The secret scanner of core/secrets.hpp, fed straight from git.
scan::ScannerPtr make_builtin_scanner();

}  // namespace gated::scanners
