#include "gate/lesson_commit.hpp"

#include <algorithm>
#include <mutex>

#include "gate/lessons.hpp"
#include "git/hooks.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

const std::string context_file = "CONTEXT.md";

// Two hook files may fire for one push at the same time.
std::mutex lesson_commit_mutex;

// A new commit must not part the branch from a tag or another ref, nor change what `HEAD~` means.
bool sends_branch_alone(const command::Push& push) {
  const git::Refs& refs = push.repository.refs();
  const auto is_head = [&](const git::Update& update) {
    return update.name == "refs/heads/" + refs.branch &&
           update.destination.starts_with("refs/heads/");
  };
  const auto is_head_or_tag = [&](const git::Update& update) {
    return is_head(update) || update.name.starts_with("refs/tags/");
  };
  return !push.follows_git && push.folder.empty() && std::ranges::any_of(push.updates, is_head) &&
         std::ranges::all_of(push.updates, is_head_or_tag) &&
         push.repository.git({"for-each-ref", "--count=1", "--contains", refs.head, "refs/tags"})
             .empty();
}

bool is_amid_operation(const git::Repository& repository) {
  for (const char* name : {"MERGE_HEAD", "MERGE_MSG", "SQUASH_MSG", "rebase-merge", "rebase-apply",
                           "sequencer", "BISECT_START", "index.lock"}) {
    if (stamp_of(repository.location().git_dir / name).exists()) return true;
  }
  // With reftable these two are not files. A stash that conflicts shows only in the index.
  return repository.resolve("CHERRY_PICK_HEAD") || repository.resolve("REVERT_HEAD") ||
         !repository.git({"ls-files", "--unmerged"}).empty();
}

// Signing may ask for a passphrase or a touch, and the remote may refuse an unsigned commit.
bool wants_signature(const git::Repository& repository) {
  if (repository.config().flag("commit.gpgsign")) return true;
  const std::string tip = repository.git({"cat-file", "commit", repository.refs().head});
  return contains(tip.substr(0, tip.find("\n\n")), "\ngpgsig");
}

// Only to run a hook would tell whether it takes the commit.
bool has_hook_that_may_object(const git::Repository& given) {
  const git::Repository repository =
      git::open_with_own_hooks(given.location().worktree, given.environment()).value_or(given);
  const git::Config& config = repository.config();
  std::vector<std::string> events;
  for (const std::string& name : config.subsections("hook", "event")) {
    if (!may_refuse_commits(config.get("hook." + name + ".command").value_or(""))) continue;
    for (std::string& event : config.all("hook." + name + ".event")) {
      events.push_back(std::move(event));
    }
  }
  for (const char* event :
       {"pre-commit", "prepare-commit-msg", "commit-msg", "reference-transaction"}) {
    if (git::has_hook(repository, event) || std::ranges::count(events, event) > 0) return true;
  }
  const fs::path pre_push = git::hooks_folder(repository) / "pre-push";
  return std::ranges::count(events, "pre-push") > 0 ||
         (is_executable_file(pre_push) && may_refuse_commits(read_file(pre_push).value_or("")));
}

bool is_context_untouched(const git::Repository& repository) {
  std::error_code error;
  // Any letter but H is assume-unchanged or skip-worktree, which hide a change from `git status`.
  return fs::is_regular_file(
             fs::symlink_status(repository.location().worktree / context_file, error)) &&
         repository.git({"ls-files", "-v", "--", context_file}).starts_with("H ") &&
         repository.git({"check-attr", "filter", "--", context_file}).ends_with(" unspecified\n") &&
         repository.git({"status", "--porcelain", "--", context_file}).empty();
}

bool can_commit_context(const command::Push& push) {
  const git::Repository& repository = push.repository;
  return !repository.location().worktree.empty() && sends_branch_alone(push) &&
         !is_amid_operation(repository) && !wants_signature(repository) &&
         !has_hook_that_may_object(repository) && is_context_untouched(repository);
}

std::string tree_with_context(const git::Repository& repository, const std::string& content) {
  const std::string blob(
      trim(repository.git({"hash-object", "-w", "--stdin", "--path", context_file}, content)));
  std::string entries = repository.git({"ls-tree", "-z", repository.refs().head});
  // Each is MODE TYPE ID, a tab and the name.
  const std::size_t id_end = entries.find('\t' + context_file + '\0');
  entries.replace(id_end - blob.size(), blob.size(), blob);
  return std::string(trim(repository.git({"mktree", "-z", "--missing"}, entries)));
}

// `git commit` would also run hooks, and replace the draft of the user's own message.
void commit_context(const git::Repository& repository, const std::string& before,
                    const std::string& after, const std::string& message) {
  const git::Refs& refs = repository.refs();
  const std::string commit(trim(repository.git(
      {"commit-tree", "-p", refs.head, "-m", message, tree_with_context(repository, after)})));
  const fs::path file = repository.location().worktree / context_file;
  const Command stage = repository.command({"update-index", "--", context_file});
  replace_file(file, after);
  try {
    git::Repository::output_of(stage);
    // This fails if the branch has moved since the push was judged.
    repository.git({"update-ref", "-m", "commit: " + message, "HEAD", commit, refs.head});
  } catch (const std::exception&) {
    replace_file(file, before);
    run(stage);
    throw;
  }
}

}  // namespace

bool commit_lessons(store::Database& database, const command::Push& push) {
  const git::Repository& repository = push.repository;
  const fs::path file = repository.location().root() / context_file;
  if (!stamp_of(file).exists()) return false;
  const std::lock_guard lock(lesson_commit_mutex);
  const std::vector<store::Lesson> lessons = store::uncommitted_lessons(database, repository.id());
  if (lessons.empty() || !can_commit_context(push)) return false;

  const std::optional<std::string> before = read_file(file);
  // Bytes of UTF-8 would garble a file in UTF-16.
  if (!before || before->find('\0') != std::string::npos) return false;
  const std::string after = with_lessons(*before, lessons);
  if (after != *before) {
    std::vector<std::string> ids;
    ids.reserve(lessons.size());
    for (const store::Lesson& lesson : lessons) ids.push_back(lesson.finding_id);
    commit_context(repository, *before, after,
                   "docs(context): record auto-evolved convention for " + join(ids, ", "));
  }
  for (const store::Lesson& lesson : lessons) {
    store::mark_lesson_committed(database, repository.id(), lesson);
  }
  return after != *before;
}

}  // namespace gated::gate
