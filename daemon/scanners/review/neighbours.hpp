#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scanners/review/tree.hpp"

// The files in which the guard for another is likely to be, told by names alone.
namespace gated::scanners::review {

// Whether a line of `text` that imports something names that file, or its package.
bool imports(std::string_view text, const std::string& path);

struct Neighbour {
  std::string path;
  std::string text;
};

// For those files, the likeliest first, and each whole: what they import, what imports them, what
// those import, and what is named for access control.
std::vector<Neighbour> neighbours_of(const std::vector<Neighbour>& files, PushedTree& tree,
                                     std::size_t room);

}  // namespace gated::scanners::review
