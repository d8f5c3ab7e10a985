#include "git/readability.hpp"

#include <unistd.h>

#include <cerrno>

#include "support/error.hpp"
#include "support/files.hpp"

namespace gated::git {
namespace {

void require_access(const fs::path& path, int mode) {
  if (::access(path.c_str(), mode) == 0) return;
  const int cause = errno;
  if (cause == ENOENT || cause == ENOTDIR) return;
  throw Error("git_unreadable", path.string() +
                                    " cannot be read: " + std::generic_category().message(cause) +
                                    ". Mend its owner or mode.");
}

void require_readable_tree(const fs::path& folder, bool with_files) {
  require_readable(folder);
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.is_symlink(error) && entry.is_directory(error)) {
      require_readable_tree(entry.path(), with_files);
    } else if (with_files) {
      require_access(entry.path(), R_OK);
    }
  }
}

}  // namespace

void require_readable(const fs::path& path) {
  std::error_code error;
  require_access(path, fs::is_directory(path, error) ? R_OK | X_OK : R_OK);
}

void require_readable_repository(const fs::path& git_dir) {
  std::error_code error;
  require_access(git_dir, fs::is_directory(git_dir, error) ? X_OK : R_OK);
  const fs::path own = pointed_to(git_dir, "gitdir:").value_or(git_dir);
  for (const char* part : {"HEAD", "commondir"}) require_readable(own / part);
  const fs::path common = pointed_to(own / "commondir", "").value_or(own);
  for (const char* part : {"objects", "refs"}) require_readable(common / part);
}

void require_readable_on_the_way(const fs::path& folder, const fs::path& top) {
  std::error_code error;
  for (fs::path at = fs::weakly_canonical(folder, error); at != top && at.has_relative_path();
       at = at.parent_path()) {
    require_readable_repository(at / ".git");
    // A bare repository.
    if (stamp_of(at / "HEAD").exists() && stamp_of(at / "objects").exists()) {
      require_readable_repository(at);
    }
  }
}

void require_readable_object(const Location& location, const std::string& id) {
  const fs::path objects = location.common_dir / "objects";
  require_readable(objects / id.substr(0, 2) / id.substr(2));
  require_readable_tree(objects / "pack", true);
}

void require_readable_refs(const Location& location, bool thorough) {
  const fs::path& folder = location.common_dir;
  require_readable(folder / "refs");
  require_readable(folder / "objects/pack");
  require_readable_tree(folder / "reftable", true);
  for (const char* part : {"refs/heads", "refs/tags"}) {
    require_readable_tree(folder / part, thorough);
  }
  if (thorough) require_readable_tree(folder / "objects", true);
}

}  // namespace gated::git
