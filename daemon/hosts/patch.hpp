#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/event.hpp"

namespace gated::hosts {

// The changes in the input of the `apply_patch` tool. Each hunk is one replacement, context and
// all.
std::vector<FileChange> parse_patch(std::string_view patch, const std::filesystem::path& cwd);

}  // namespace gated::hosts
