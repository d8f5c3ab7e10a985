#include "git/location.hpp"

#include "support/files.hpp"
#include "support/text.hpp"

namespace gated::git {
namespace {

constexpr std::size_t pointer_file_limit = 8192;

std::optional<Location> location_at(const fs::path& worktree) {
  std::error_code error;
  Location location{worktree, worktree / ".git", {}};
  const fs::file_status status = fs::status(location.git_dir, error);
  if (fs::is_regular_file(status)) {
    const auto own = pointed_to(location.git_dir, "gitdir:");
    if (!own) return std::nullopt;
    location.git_dir = fs::canonical(*own, error);
    if (error) return std::nullopt;
    if (const auto common = pointed_to(location.git_dir / "commondir", "")) {
      location.common_dir = fs::canonical(*common, error);
    }
  } else if (!fs::is_directory(status)) {
    return std::nullopt;
  }
  if (location.common_dir.empty()) location.common_dir = location.git_dir;
  return location;
}

}  // namespace

std::optional<Location> locate(const fs::path& folder) {
  std::error_code error;
  for (fs::path at = fs::weakly_canonical(folder, error); !at.empty(); at = at.parent_path()) {
    if (auto location = location_at(at)) return location;
    if (!at.has_relative_path()) break;
  }
  return std::nullopt;
}

std::optional<fs::path> pointed_to(const fs::path& file, std::string_view label) {
  const std::optional<std::string> pointer = read_file(file, pointer_file_limit);
  if (!pointer || !pointer->starts_with(label)) return std::nullopt;
  return file.parent_path() / trim(std::string_view(*pointer).substr(label.size()));
}

}  // namespace gated::git
