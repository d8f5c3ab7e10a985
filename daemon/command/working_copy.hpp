#pragma once

#include <string>
#include <vector>

#include "git/outgoing.hpp"

namespace gated::command {

// The files that `git add -A` would stage, less very large ones.
struct WorkingChanges {
  std::vector<std::string> paths;
  // Changes whenever these files, HEAD or what the remotes have do.
  std::string digest;
};
WorkingChanges working_changes(const git::Repository& repository);

// What a push would send now, and what it would send once `changes` are committed. The new objects
// are written to `repository`, which must have scratch objects.
git::Outgoing coming_push(const git::Repository& repository, const WorkingChanges& changes);

}  // namespace gated::command
