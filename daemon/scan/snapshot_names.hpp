#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace gated::scan {

// Whether a path from a git tree can be written as it is: it stays inside the snapshot, and makes
// no repository there.
bool is_safe_tree_path(std::string_view path);

// A safe path close to the given one, which every file system and scanner's report can carry.
std::string sanitized_path(std::string_view path);

// Gives each file of a snapshot a place of its own. One whose path is taken, by another version or
// by a name that differs only in case, goes below a spare folder.
class SnapshotNames {
 public:
  static constexpr std::string_view spare_folders = "gated0*";

  std::string place(const std::string& path);

 private:
  bool claim(const std::string& path);

  // Each file, and each folder with a slash at its end, by its name with case folded.
  std::unordered_map<std::string, std::string> taken_;
  int spares_ = 0;
};

}  // namespace gated::scan
