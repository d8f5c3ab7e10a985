#pragma once

#include <chrono>
#include <memory>

#include "scan/scanner.hpp"

namespace gated::scanners::flow {

// Runs the linker over a commit until it needs nothing more.
std::unique_ptr<scan::Linker> make_search(const scan::Scanner& semgrep,
                                          std::chrono::seconds timeout,
                                          const scan::Revision& revision);

}  // namespace gated::scanners::flow
