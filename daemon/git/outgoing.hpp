#pragma once

#include <set>
#include <string>
#include <vector>

#include "git/history.hpp"

namespace gated::git {

// What is pushed, and what is known to be elsewhere already. All are object ids.
struct Range {
  std::vector<std::string> tips;
  std::vector<std::string> target_has;  // with what the remote named upstream has
  std::vector<std::string> remotes_have;
  std::string target_default;  // the tip of the target's default branch, if it is known
  std::string folder;          // if set, only what lies below it is sent
  bool is_whole_tree = false;  // every file of the one tip counts as new, and no history does
};

// The tip version of a file that unpublished commits touch.
struct TouchedFile {
  Object tip;
  std::vector<Object> published;  // the versions that those commits replace
};

// What a push sends. Every object has its size, and is in the repository.
struct Outgoing {
  std::vector<std::string> commits;  // that the target lacks, oldest first
  std::vector<TouchedFile> files;    // for code scanners; the latest tip's first
  std::vector<Object> objects;       // for secret scanners: each new blob and message
  std::vector<Object> replaced;      // the target's own versions of the files among `objects`
  std::vector<Object> absent;        // blobs that a partial clone lacks
  std::vector<Object> submodules;    // the commits that new gitlinks name
  std::vector<std::string> deleted;  // touched paths that are no file at the tip
  std::vector<std::string> bases;    // the published commits that unpublished ones build on
  // Commits of the target's whose trees may hold the same secrets: the base, and its default
  // branch.
  std::vector<std::string> target_trees;
  // It then has no commits and no bases, and `target_trees` are the nearest published commits.
  bool is_whole_tree = false;
};

Outgoing find_outgoing(const Repository& repository, const Range& range);

// The same for a scan ahead, from commits that are already read. Its `objects` are only those of
// the `fresh` commits and the tips' files, so it must never judge a push.
Outgoing outgoing_ahead(const Repository& repository, const std::vector<std::string>& tips,
                        const std::vector<Commit>& unpublished, const std::set<std::string>& fresh);

}  // namespace gated::git
