#pragma once

#include <cstddef>

// The process's limits and its allocator, which differ between systems.
namespace gated::server {

void tune_resources();
std::size_t descriptor_limit();
// Gives what a large push has freed back to the system.
void release_free_memory();

}  // namespace gated::server
