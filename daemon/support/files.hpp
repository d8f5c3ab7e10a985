#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gated {

namespace fs = std::filesystem;

// The first `limit` bytes of a regular file; nothing if it is not one or cannot be read.
std::optional<std::string> read_file(const fs::path& path,
                                     std::size_t limit = std::numeric_limits<std::size_t>::max());

// These three create missing folders, and throw Error with the path and the cause.
void write_file(const fs::path& path, std::string_view content, unsigned mode = 0644);
void append_to_file(const fs::path& path, std::string_view content, unsigned mode = 0644);
// Atomic. Writes through a symbolic link and keeps an existing file's mode.
void replace_file(const fs::path& path, std::string_view content, unsigned mode = 0644);

// Where a chain of symbolic links ends, which need not exist.
fs::path link_target(fs::path path);

bool is_executable_file(const fs::path& path);

// Changes when the file does. All zero for a missing file.
struct FileStamp {
  std::uint64_t inode = 0;
  std::int64_t size = 0;
  std::int64_t modified_ns = 0;
  std::int64_t changed_ns = 0;

  bool exists() const { return inode != 0; }
  bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const fs::path& path);

// Removes a tree, even one whose folders were made read-only. Never throws.
void remove_tree(const fs::path& path);

// A new private folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder(const fs::path& parent, std::string_view prefix);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { remove_tree(path_); }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// The files that a result was made from. Add each before reading it, so that no edit is missed.
class Watch {
 public:
  void add(const fs::path& path);
  void add(const Watch& other);
  // Looks at the first `most` only.
  bool unchanged(std::size_t most = std::numeric_limits<std::size_t>::max()) const;

 private:
  std::vector<std::pair<fs::path, FileStamp>> stamps_;
};

}  // namespace gated
