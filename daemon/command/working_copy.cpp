#include "command/working_copy.hpp"

#include <fmt/format.h>

#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

// Larger files are data, and so many new ones are a build's output. The push scans what it needs.
constexpr std::int64_t largest_file_ahead = std::int64_t{4} << 20;
constexpr std::size_t most_files_ahead = 1000;

// Git's own filters apply, so that each blob gets the id that it will have; nothing else may run,
// or write into the repository.
std::string quiet_git(const git::Repository& repository, std::vector<std::string> args,
                      std::string input = {}) {
  args.insert(args.begin(), {"-c", "core.hooksPath=/dev/null", "-c", "core.splitIndex=false", "-c",
                             "core.fsmonitor=false", "-c", "user.name=gated", "-c",
                             "user.email=gated@localhost"});
  const std::string_view objects = repository.environment().get("GIT_OBJECT_DIRECTORY");
  if (!objects.empty())
    args.insert(args.begin(), {"-c", fmt::format("lfs.storage={}.lfs", objects)});
  Command command = repository.command(std::move(args), std::move(input));
  command.low_priority = true;
  command.keeper = true;
  return git::Repository::output_of(command);
}

std::string commit_of(const git::Repository& repository, const WorkingChanges& changes) {
  quiet_git(repository, {"update-index", "--add", "--remove", "--replace", "-z", "--stdin"},
            join(changes.paths, std::string_view("\0", 1)) + '\0');
  std::vector<std::string> args = {"commit-tree", "--no-gpg-sign", "-m", "scan ahead",
                                   std::string(trim(quiet_git(repository, {"write-tree"})))};
  if (!repository.refs().head.empty()) args.insert(args.end(), {"-p", repository.refs().head});
  return std::string(trim(quiet_git(repository, args)));
}

}  // namespace

WorkingChanges working_changes(const git::Repository& repository) {
  const std::string status =
      quiet_git(repository, {"status", "--porcelain", "-z", "--no-renames", "--untracked-files=all",
                             "--ignore-submodules=all"});
  constexpr std::size_t code_length = 3;
  WorkingChanges changes;
  std::string state = repository.refs().head;
  for (const auto& [name, id] : repository.refs().under("refs/remotes/")) state += id;
  // Tracked files come first, so the limit falls on untracked ones.
  for (const std::string_view entry : split(status, '\0')) {
    if (entry.size() <= code_length || entry.ends_with('/')) continue;
    if (entry.starts_with("??") && changes.paths.size() >= most_files_ahead) break;
    const std::string_view path = entry.substr(code_length);
    const FileStamp stamp = stamp_of(repository.location().worktree / path);
    if (stamp.size > largest_file_ahead) continue;
    changes.paths.emplace_back(path);
    state += fmt::format("{}\n{} {} {}\n", path, stamp.size, stamp.modified_ns, stamp.changed_ns);
  }
  changes.digest = sha256(state);
  return changes;
}

git::Outgoing coming_push(const git::Repository& repository, const WorkingChanges& changes) {
  const git::Refs& refs = repository.refs();
  git::Range range;
  for (const auto& [name, id] : refs.under("refs/remotes/")) range.target_has.push_back(id);
  if (!refs.head.empty()) {
    range.tips.push_back(refs.head);
    // With nowhere to push to, the history is no work for a push.
    if (repository.config().subsections("remote", "url").empty()) range.target_has = range.tips;
  }
  const std::string commit = changes.paths.empty() ? "" : commit_of(repository, changes);
  if (!commit.empty()) range.tips.push_back(commit);
  if (range.tips.empty()) return {};
  range.remotes_have = range.target_has;
  git::Outgoing outgoing = git::find_outgoing(repository, range);
  std::erase_if(outgoing.objects, [&](const git::Object& object) { return object.id == commit; });
  return outgoing;
}

}  // namespace gated::command
