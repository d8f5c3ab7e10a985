#pragma once

#include <set>
#include <string>
#include <vector>

#include "git/history.hpp"

namespace gated::git {

// The unpublished commits below a head that moves. The changes of each are read from git once.
class UnpublishedCommits {
 public:
  // Returns the commits that were not known before. After a throw, start with a new object.
  std::set<std::string> follow(const Repository& repository, const std::string& head,
                               const std::vector<std::string>& published);

  // Parents first, with their changes.
  const std::vector<Commit>& commits() const { return commits_; }

 private:
  std::string head_;
  std::vector<std::string> published_;
  std::vector<Commit> commits_;
};

}  // namespace gated::git
