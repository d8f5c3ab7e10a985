#include "gate/lessons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "core/log.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::string_view context_file = "CONTEXT.md";
constexpr std::string_view evolution_heading = "## 4. Continuous Evolution";
// Signing may ask for a passphrase that no one is there to give.
constexpr std::chrono::seconds lesson_commit_timeout{10};

// Two hook files may fire for one push at the same time.
std::mutex lesson_commit_mutex;

// Where the section's last line of text ends, or npos if there is no such section.
std::size_t end_of_evolution_section(std::string_view context) {
  std::size_t end = std::string_view::npos;
  bool fenced = false;
  for (const std::string_view line : split(context, '\n')) {
    if (line.starts_with("```")) fenced = !fenced;
    const bool inside = end != std::string_view::npos;
    if (inside && !fenced && (line.starts_with("# ") || line.starts_with("## "))) break;
    if (inside ? !trim(line).empty() : !fenced && line.starts_with(evolution_heading)) {
      end = std::min(static_cast<std::size_t>(line.data() - context.data()) + line.size() + 1,
                     context.size());
    }
  }
  return end;
}

bool can_commit_context(const command::Push& push) {
  const git::Repository& repository = push.repository;
  const git::Location& location = repository.location();
  const git::Refs& refs = repository.refs();
  const auto is_head = [&](const git::Update& update) {
    return update.name == "refs/heads/" + refs.branch;
  };
  std::error_code error;
  if (push.follows_git || !push.folder.empty() || location.worktree.empty() ||
      std::ranges::none_of(push.updates, is_head) ||
      !fs::is_regular_file(fs::symlink_status(location.worktree / context_file, error))) {
    return false;
  }
  // Unlike `git status`, these see through assume-unchanged and skip-worktree.
  const std::string file(context_file);
  const auto committed = repository.resolve("HEAD:" + file);
  return committed && repository.resolve("HEAD") == refs.head &&
         repository.resolve(":" + file) == committed &&
         trim(repository.git({"hash-object", "--", file})) == *committed;
}

}  // namespace

std::string lesson_of(const Finding& finding) {
  const std::string place = finding.path.empty() ? "a commit message" : "`" + finding.path + "`";
  // Agents follow CONTEXT.md, and the code under review can steer a model's words.
  const bool is_from_model = !finding.trigger.empty();
  std::string message = is_from_model ? "A review confirmed a flaw of this kind" : finding.message;
  if (!message.ends_with('.')) message += '.';
  const std::string rule = finding.cwe.empty() || finding.cwe == finding.rule
                               ? finding.rule
                               : finding.rule + ", " + finding.cwe;
  const std::string advice =
      finding.fix_hint.empty() || is_from_model
          ? "Keep the test that proved the fix, and treat similar code alike."
          : finding.fix_hint;
  return safe_detail(fmt::format("In {} ({}): {} {}", place, rule, message, advice), 800);
}

std::string with_lessons(std::string_view context, const std::vector<store::Lesson>& lessons) {
  std::string added;
  for (const store::Lesson& lesson : lessons) {
    if (contains(context, lesson.finding_id)) continue;
    added +=
        fmt::format("- **Auto-Evolved Convention ({})**: {}\n", lesson.finding_id, lesson.text);
  }
  if (added.empty()) return std::string(context);
  std::size_t end = end_of_evolution_section(context);
  if (end == std::string_view::npos) {
    end = context.size();
    added = fmt::format("\n{}: Auto-Evolved Conventions\n\n{}", evolution_heading, added);
  } else if (!trim(split(context.substr(0, end), '\n').back()).starts_with("- ")) {
    added.insert(0, "\n");
  }
  if (end > 0 && context[end - 1] != '\n') added.insert(0, "\n");
  if (contains(context, "\r\n")) added = replace_all(added, "\n", "\r\n");
  return std::string(context).insert(end, added);
}

bool commit_lessons(store::Database& database, const command::Push& push) {
  const git::Repository& repository = push.repository;
  if (!stamp_of(repository.location().root() / context_file).exists()) return false;
  const std::lock_guard lock(lesson_commit_mutex);
  const std::vector<store::Lesson> lessons = store::uncommitted_lessons(database, repository.id());
  if (lessons.empty() || !can_commit_context(push)) return false;

  const fs::path file = repository.location().worktree / context_file;
  const std::optional<std::string> before = read_file(file);
  // Bytes of UTF-8 would garble a file in UTF-16.
  if (!before || before->find('\0') != std::string::npos) return false;
  const std::string after = with_lessons(*before, lessons);
  if (after != *before) {
    std::vector<std::string> ids;
    ids.reserve(lessons.size());
    for (const store::Lesson& lesson : lessons) ids.push_back(lesson.finding_id);
    // The user's hooks could stage more than this file.
    Command commit = repository.command(
        {"-c", "core.hooksPath=/dev/null", "commit", "--quiet", "--only", "--message",
         "docs(context): record auto-evolved convention for " + join(ids, ", "), "--",
         std::string(context_file)});
    commit.timeout = lesson_commit_timeout;
    commit.grace = std::chrono::seconds(1);  // for git to remove its locks
    replace_file(file, after);
    if (const Finished done = run(commit); !done.ok()) {
      replace_file(file, *before);
      log_line(
          fmt::format("a lesson is kept for later: git commit {}: {}", done.describe(), done.err));
      return false;
    }
  }
  for (const store::Lesson& lesson : lessons) {
    store::mark_lesson_committed(database, repository.id(), lesson);
  }
  return after != *before;
}

}  // namespace gated::gate
