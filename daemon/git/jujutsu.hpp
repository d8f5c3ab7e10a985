#pragma once

#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "git/repository.hpp"

// Asks Jujutsu about the state that it last recorded. No question records the working copy,
// imports git's refs or adds an operation.
namespace gated::git::jj {

// Why it cannot be told what jj would do.
struct Doubt : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The folder that holds `.jj`, at or above this one.
std::optional<fs::path> workspace_around(const fs::path& folder);

// The settings that differ from jj's defaults, by dotted name. A list gives its items.
using Settings = std::map<std::string, std::vector<std::string>>;
Settings read_settings(const fs::path& folder, const Environment& caller);

struct Bookmark {
  std::string id;                           // empty if there is no local one, or it has a conflict
  std::map<std::string, std::string> seen;  // its last known id at each remote, and at "git"
  std::set<std::string> tracked;            // remotes
};

struct WorkingCommit {
  std::string id;
  std::vector<std::string> parents;  // without jj's root, which git does not have
  std::set<std::string> descendants;
};

class Workspace {
 public:
  Workspace(fs::path root, const Environment& caller);

  // The git repository that holds its commits, with the workspace as its worktree.
  const Repository& repository() const { return repository_; }
  // Whether git shares the worktree. jj then takes up git's refs before each command.
  bool is_colocated() const;
  std::optional<std::string> setting(const std::string& name) const;

  std::map<std::string, Bookmark> bookmarks(const std::string& pattern = "") const;
  WorkingCommit working_commit() const;
  std::vector<std::string> commits_in(const std::string& revset) const;
  // The tree that jj would record for the files, where `base` is the commit that it last had.
  // Its objects go to `scratch`, a copy of the repository with scratch objects.
  std::string tree_of_files(const Repository& scratch, const std::string& base) const;

 private:
  std::string ask(std::vector<std::string> arguments) const;

  fs::path root_;
  Environment caller_;
  Repository repository_;
  Settings settings_;
};

}  // namespace gated::git::jj
