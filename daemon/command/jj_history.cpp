#include "command/jj_history.hpp"

#include <algorithm>

#include "git/prediction.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

std::string draft_name(std::size_t index) {
  return "@" + std::to_string(index);
}

std::optional<std::size_t> draft_index(const std::string& commit) {
  if (!commit.starts_with('@')) return std::nullopt;
  return std::stoul(commit.substr(1));
}

// A change id or a remote's bookmark means the same commit whatever else has changed.
bool is_plain_symbol(const std::string& revset) {
  return !revset.starts_with('@') && !revset.ends_with('@') && !revset.ends_with('-') &&
         revset.find_first_of("():|&~+ ") == revset.npos && !contains(revset, "..");
}

}  // namespace

JjHistory::JjHistory(const git::jj::Workspace& workspace, fs::path scratch,
                     bool ignores_working_copy)
    : workspace_(workspace),
      repository_(workspace.repository()),
      scratch_(std::move(scratch)),
      ignores_working_copy_(ignores_working_copy),
      recorded_(workspace.working_commit()),
      bookmarks_(workspace.bookmarks()) {
  if (!ignores_working_copy && workspace.is_colocated()) take_up_gits_refs();
  for (auto& entry : bookmarks_) entry.second.id = named(entry.second.id);
}

void JjHistory::take_up_gits_refs() {
  const git::Refs& refs = repository_.refs();
  if (!refs.head.empty() && (recorded_.parents.empty() || recorded_.parents.front() != refs.head)) {
    recorded_ = {.parents = {refs.head}};
    is_as_recorded_ = false;
  }
  const std::string heads = "refs/heads/";
  for (const auto& [ref, id] : refs.under(heads)) {
    const std::string name = ref.substr(heads.size());
    if (!bookmarks_.contains(name) || bookmarks_[name].seen["git"] != id)
      change_bookmark(name).id = id;
  }
}

std::string JjHistory::named(const std::string& id) const {
  return !id.empty() && id == recorded_.id ? draft_name(0) : id;
}

std::string JjHistory::working_commit() const {
  return draft_name(drafts_.size() - 1);
}

std::vector<std::string> JjHistory::bookmarks_matching(const std::string& pattern) const {
  if (bookmarks_.contains(pattern)) return {pattern};
  if (has_new_names_) throw git::jj::Doubt("`" + pattern + "` may match a bookmark that is new");
  std::vector<std::string> names;
  for (const auto& entry : workspace_.bookmarks(pattern)) names.push_back(entry.first);
  return names;
}

// `@`, `@-`, `@--` and so on, as far as they are known here.
std::optional<std::vector<std::string>> JjHistory::below_working_commit(std::size_t steps) const {
  if (steps < drafts_.size()) return std::vector{draft_name(drafts_.size() - 1 - steps)};
  if (steps == drafts_.size()) return recorded_.parents;
  if (recorded_.id.empty()) return std::nullopt;
  return workspace_.commits_in("@" + std::string(steps + 1 - drafts_.size(), '-'));
}

std::vector<std::string> JjHistory::commits_in(const std::string& revset) {
  if (revset.starts_with('@') && revset.find_first_not_of('-', 1) == revset.npos) {
    if (auto commits = below_working_commit(revset.size() - 1)) return std::move(*commits);
  }
  if (const auto found = bookmarks_.find(revset);
      found != bookmarks_.end() && !found->second.id.empty()) {
    return {found->second.id};
  }
  if (!is_plain_symbol(revset) && (!is_as_recorded_ || git_id(draft_name(0)) != recorded_.id)) {
    throw git::jj::Doubt("`" + revset +
                         "` depends on changes that jj has yet to record, as `jj status` would");
  }
  std::vector<std::string> commits = workspace_.commits_in(revset);
  for (std::string& commit : commits) commit = named(commit);
  return commits;
}

bool JjHistory::is_ancestor(const std::string& commit, const std::string& of) const {
  const auto holds = [&](const std::string& tip) {
    return run(repository_.command({"merge-base", "--is-ancestor", commit, tip})).ok();
  };
  const auto later = draft_index(of);
  if (const auto earlier = draft_index(commit))
    return later ? *earlier <= *later : *earlier == 0 && recorded_.descendants.contains(of);
  return later ? std::ranges::any_of(recorded_.parents, holds) : holds(of);
}

git::jj::Bookmark& JjHistory::change_bookmark(const std::string& name) {
  is_as_recorded_ = false;
  has_new_names_ = has_new_names_ || !bookmarks_.contains(name);
  return bookmarks_[name];
}

void JjHistory::describe(const std::string& commit, std::string message) {
  const auto index = draft_index(commit);
  if (!index) throw git::jj::Doubt("`jj describe` first rewrites an older commit");
  is_as_recorded_ = false;
  drafts_.at(*index).message = std::move(message);
  for (Draft& draft : drafts_) draft.id.clear();
}

void JjHistory::start_commit(std::string message) {
  is_as_recorded_ = false;
  drafts_.push_back({std::move(message), drafts_.back().writer});
}

void JjHistory::note_writer(const std::string& name) {
  if (!ignores_working_copy_ && !drafts_.back().writer) drafts_.back().writer = name;
}

std::string JjHistory::git_id(const std::string& commit) {
  const auto index = draft_index(commit);
  if (!index && !recorded_.descendants.contains(commit)) return commit;
  for (std::size_t at = 0; at <= index.value_or(0); ++at) write_draft(at);
  if (index) return drafts_[*index].id;
  if (drafts_.front().id == recorded_.id) return commit;
  throw git::jj::Doubt(
      "jj will first rebase it onto the changed working copy, as `jj status` would");
}

void JjHistory::write_draft(std::size_t index) {
  Draft& draft = drafts_[index];
  if (draft.writer) throw git::jj::Doubt(*draft.writer + " may change the files that jj takes");
  if (!draft.id.empty()) return;
  repository_ = repository_.with_scratch_objects(scratch_);
  const std::string base = recorded_.id.empty() ? recorded_.parents.front() : recorded_.id;
  const std::string old_tree = repository_.resolve(base + "^{tree}").value_or("");
  if (tree_.empty())
    tree_ = ignores_working_copy_ ? old_tree : workspace_.tree_of_files(repository_, base);
  std::string message = draft.message.value_or("");
  if (index == 0 && !recorded_.id.empty() && !draft.message) {
    if (tree_ == old_tree) {
      draft.id = recorded_.id;
      return;
    }
    message = git::message_of_commit(repository_, recorded_.id);
  }
  draft.id = git::write_commit(repository_, tree_,
                               index == 0 ? recorded_.parents : std::vector{drafts_[index - 1].id},
                               std::move(message));
  predicted_.insert(draft.id);
}

}  // namespace gated::command
