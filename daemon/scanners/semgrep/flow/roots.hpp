#pragma once

#include <vector>

#include "scan/linker.hpp"

namespace gated::scanners::flow {

// The files of a whole tree at which a search for flows must start: those that read a request, or
// may call a function that returns its data. Those that are too large to read are among them. It
// holds one file at a time.
std::vector<git::TouchedFile> roots_of(const scan::Revision& tree);

}  // namespace gated::scanners::flow
