#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "support/files.hpp"

// Tells the untracked files that someone is working on from those that a tool left.
namespace gated::command {

// Patterns, as in a .gitignore, for folders of installed packages.
const std::vector<std::string>& package_folders();

// Leaves out virtual environments and caches, which their marker files give away. If more than
// `most` are left, crowded folders go too, and then the oldest files.
std::vector<std::string> files_worked_on(const fs::path& worktree,
                                         std::vector<std::string> untracked, std::size_t most);

}  // namespace gated::command
