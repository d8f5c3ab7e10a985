#include "git/unpublished.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace gated::git {
namespace {

void keep_ancestors(const std::string& head, std::vector<Commit>& commits) {
  std::unordered_set<std::string> reached = {head};
  for (auto commit = commits.rbegin(); commit != commits.rend(); ++commit) {
    if (reached.contains(commit->id))
      reached.insert(commit->parents.begin(), commit->parents.end());
  }
  std::erase_if(commits, [&](const Commit& commit) { return !reached.contains(commit.id); });
}

}  // namespace

std::set<std::string> UnpublishedCommits::follow(const Repository& repository,
                                                 const std::string& head,
                                                 const std::vector<std::string>& published) {
  if (head.empty()) *this = {};
  if (head.empty() || (head == head_ && published == published_)) return {};
  const bool builds_on_known = !head_.empty() && published == published_;
  std::vector<std::string> excluded = published;
  if (builds_on_known) excluded.push_back(head_);
  std::vector<Commit> listed = list_commits(repository, {head}, excluded);

  std::unordered_map<std::string, std::vector<Change>> read;
  if (!builds_on_known) {
    for (Commit& commit : commits_) read[commit.id] = std::move(commit.changes);
    commits_.clear();
  }
  std::vector<Commit> unread;
  std::copy_if(listed.begin(), listed.end(), std::back_inserter(unread),
               [&](const Commit& commit) { return !read.contains(commit.id); });
  read_changes(repository, unread);
  std::set<std::string> fresh;
  for (Commit& commit : unread) {
    fresh.insert(commit.id);
    read[commit.id] = std::move(commit.changes);
  }
  for (Commit& commit : listed) {
    commit.changes = std::move(read.at(commit.id));
    commits_.push_back(std::move(commit));
  }
  keep_ancestors(head, commits_);
  head_ = head;
  published_ = published;
  return fresh;
}

}  // namespace gated::git
