#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "git/objects.hpp"

namespace gated::git {

// One path that differs from every parent. A mode of 0 means that the path is absent.
struct Change {
  std::vector<Object> before;
  Object after;
};

struct Commit {
  std::string id;
  std::vector<std::string> parents;
  std::vector<Change> changes;
};

// The commits that `tips` reach and `excluded` do not, parents first; only one author's if given.
std::vector<Commit> list_commits(const Repository& repository, const std::vector<std::string>& tips,
                                 const std::vector<std::string>& excluded,
                                 const std::string& author_email = "");

// Fills in each commit's changes from the parents that it lists; all, or those of the wanted paths.
void read_changes(const Repository& repository, std::vector<Commit>& commits,
                  const std::function<bool(const std::string&)>& is_wanted = {});

// Of commits that are listed parents first: `commit`, and those that have it as an ancestor.
std::set<std::string> descendants_of(const std::string& commit, const std::vector<Commit>& commits);

bool is_ancestor(const Repository& repository, const std::string& commit, const std::string& of);

// The user's address as an author; empty if it is not set.
std::string own_email(const Repository& repository);

// The files that git takes for renamed between two commits: the old version, by new path. Empty if
// git cannot tell, as when one of the commits is gone.
std::map<std::string, Object> find_renames(const Repository& repository, const std::string& from,
                                           const std::string& to);

struct LineRange {
  int first = 0;
  int last = 0;     // first - 1 where lines were only removed, just before `first`
  int removed = 0;  // how many lines stood there before
};

// The lines of one blob that differ from another.
std::vector<LineRange> changed_lines(const Repository& repository, const std::string& from,
                                     const std::string& to);
// The same for two texts, which are written to `scratch`.
std::vector<LineRange> changed_lines(const Repository& repository, std::string_view from,
                                     std::string_view to, const fs::path& scratch);

}  // namespace gated::git
