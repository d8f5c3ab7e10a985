#include "server/workspace.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "common/file_system.hpp"

namespace gated::server {
namespace {

constexpr std::string_view workspace_prefix = "gated-work-";

// Invalid if another process holds the folder, or it is not this user's.
Descriptor lock_folder(const fs::path& folder) {
  Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat status {};
  if (!lock || ::fstat(lock.get(), &status) != 0 || status.st_uid != ::geteuid() ||
      ::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    return {};
  }
  return lock;
}

}  // namespace

Workspace::Workspace(const fs::path& state) {
  std::error_code error;
  ::mkdir((state / "work").c_str(), 0700);
  // A folder's lock would not keep another machine's daemon from sweeping it away.
  if ((is_on_network(state) || !claim_under(state / "work")) &&
      !claim_under(fs::temp_directory_path(error))) {
    // Scans that need a snapshot will fail, and name this place.
    path_ = state / "work" / (std::string(workspace_prefix) + std::to_string(::getpid()));
  }
  sweep();
}

Workspace::~Workspace() {
  remove_tree(path_);
}

bool Workspace::claim_under(const fs::path& parent) {
  // Another process's sweep can take the new folder before it is locked.
  for (int tries = 0; tries < 5 && !parent.empty(); ++tries) {
    std::string name = (parent / workspace_prefix).string() + "XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) return false;
    path_ = name;
    lock_ = lock_folder(path_);
    if (lock_ && stamp_of(path_).exists()) return true;
    ::rmdir(name.c_str());
  }
  return false;
}

void Workspace::sweep() const {
  std::error_code error;
  for (fs::directory_iterator it(path_.parent_path(), error), end; !error && it != end;
       it.increment(error)) {
    if (it->path() == path_ || !it->path().filename().native().starts_with(workspace_prefix))
      continue;
    if (const Descriptor abandoned = lock_folder(it->path())) remove_tree(it->path());
  }
}

}  // namespace gated::server
