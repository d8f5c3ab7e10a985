#pragma once

#include <string>

namespace gated {

// Whether the path, or else the nearest folder above it that exists, is on a file system that other
// machines may mount too. Sockets, locks on folders and shared memory do not reach across those.
bool is_on_network(std::string path);

}  // namespace gated
