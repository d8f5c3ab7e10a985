#pragma once

#include <string>

#include "git/repository.hpp"

namespace gated::git {

// The commit that `git commit` would make of the index. Only `repository` holds it.
struct StagedCommit {
  Repository repository;
  std::string id;
};

// Heeds the caller's GIT_INDEX_FILE. Throws Error `index_unmerged` or `index_unreadable`.
StagedCommit staged_commit(const Repository& repository, const Environment& caller,
                           const fs::path& scratch);

}  // namespace gated::git
