#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "git/jujutsu.hpp"

namespace gated::command {

// A jj workspace's commits and bookmarks, as the commands of a line will leave them.
//
// The working-copy commit, and those that the line puts on top of it, are drafts: their ids are
// not known until the files are read, which only `git_id` does. So a commit is named here by its
// git id, or as a draft. Whatever cannot be told throws git::jj::Doubt.
class JjHistory {
 public:
  // Under --ignore-working-copy, jj takes up neither the files nor git's refs.
  JjHistory(const git::jj::Workspace& workspace, fs::path scratch, bool ignores_working_copy);

  const std::map<std::string, git::jj::Bookmark>& bookmarks() const { return bookmarks_; }
  std::vector<std::string> bookmarks_matching(const std::string& pattern) const;
  std::vector<std::string> commits_in(const std::string& revset);
  std::string working_commit() const;
  bool is_ancestor(const std::string& commit, const std::string& of) const;

  git::jj::Bookmark& change_bookmark(const std::string& name);
  void describe(const std::string& commit, std::string message);
  void start_commit(std::string message);
  void note_fetch() { is_as_recorded_ = false; }
  void note_writer(const std::string& name);

  std::string git_id(const std::string& commit);
  // It has the objects of the drafts that `git_id` was asked for.
  const git::Repository& repository() const { return repository_; }
  const std::set<std::string>& predicted_commits() const { return predicted_; }

 private:
  struct Draft {
    std::optional<std::string> message;  // if the line gives one
    std::optional<std::string> writer;   // a command that may change its files first
    std::string id;
  };

  void take_up_gits_refs();
  std::string named(const std::string& id) const;
  std::optional<std::vector<std::string>> below_working_commit(std::size_t steps) const;
  void write_draft(std::size_t index);

  const git::jj::Workspace& workspace_;
  git::Repository repository_;
  fs::path scratch_;
  bool ignores_working_copy_;
  git::jj::WorkingCommit recorded_;  // no id if git has since checked out another commit
  std::map<std::string, git::jj::Bookmark> bookmarks_;
  std::vector<Draft> drafts_{1};
  std::string tree_;
  std::set<std::string> predicted_;
  bool is_as_recorded_ = true;  // jj's answers hold, but for the files
  bool has_new_names_ = false;
};

}  // namespace gated::command
