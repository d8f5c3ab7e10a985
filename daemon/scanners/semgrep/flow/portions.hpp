#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "scan/linker.hpp"

namespace gated::scanners::flow {

// Says whether it is done with the portion. Unless that is the last try, it may ask for halves.
using PortionSearch = std::function<bool(const scan::Revision& portion, bool is_last_try)>;

// Has files of a whole tree searched a few at a time, so that bounds which suit a push hold for any
// tree. Neighbours stay together, since they lead to the same files.
void search_in_portions(const scan::Revision& tree, const std::vector<git::TouchedFile>& files,
                        std::string_view step, const PortionSearch& search);

}  // namespace gated::scanners::flow
