#pragma once

#include <set>
#include <string>
#include <vector>

#include "git/outgoing.hpp"
#include "git/unpublished.hpp"

namespace gated::command {

// Changes whenever HEAD or what the remotes have does.
std::string digest_of_refs(const git::Repository& repository);

// What one worktree would push, were its files committed. It remembers what it has read, so that
// the cost of a look follows the change. Each repository given must have scratch objects. After a
// throw, start with a new object.
class WorkingCopy {
 public:
  // Looks at files that the agent wrote, by their paths in the worktree.
  void add_written(const git::Repository& repository, const std::vector<std::string>& paths);
  // Looks at the whole tree, and returns how many files that was.
  std::size_t walk(const git::Repository& repository);

  // Changes whenever the refs do, or the changed files that were seen.
  std::string digest(const git::Repository& repository) const;

  // What a push would send now, and once those files are committed, less the older objects that
  // earlier calls gave. The new objects are written to `repository`.
  git::Outgoing coming_push(const git::Repository& repository);

 private:
  std::set<std::string> changed_;
  std::vector<std::string> written_;  // these count wherever they lie
  git::UnpublishedCommits history_;
  std::string floor_;  // history that was too long to keep ends here, and counts as published
};

}  // namespace gated::command
