#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace gated::git {

// Canonical paths.
struct Location {
  std::filesystem::path worktree;  // empty for a bare repository
  std::filesystem::path git_dir;
  std::filesystem::path common_dir;  // shared by all worktrees: the repository's identity

  const std::filesystem::path& root() const { return worktree.empty() ? git_dir : worktree; }
};

// Finds the worktree around a folder without starting git. That is enough to pick a policy for a
// tool call; a push is judged through Repository, which asks git.
std::optional<Location> locate(const std::filesystem::path& folder);

// The path that a file such as `.git` or `commondir` gives after its label, if it is such a file.
std::optional<std::filesystem::path> pointed_to(const std::filesystem::path& file,
                                                std::string_view label);

}  // namespace gated::git
