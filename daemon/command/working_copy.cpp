#include "command/working_copy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "command/untracked.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

// Larger files are data, and so many new ones are a build's output. The push scans what it needs.
constexpr std::int64_t largest_file_ahead = std::int64_t{4} << 20;
constexpr std::size_t most_files_ahead = 1000;
constexpr std::size_t most_written_files = 500;
constexpr std::size_t most_history_kept = 20'000;  // commits and their changes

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

std::string commit_of(const git::Repository& repository, const std::vector<std::string>& paths) {
  quiet_git(repository, {"update-index", "--add", "--remove", "--replace", "-z", "--stdin"},
            join(paths, std::string_view("\0", 1)) + '\0');
  std::vector<std::string> args = {"commit-tree", "--no-gpg-sign", "-m", "scan ahead",
                                   std::string(trim(quiet_git(repository, {"write-tree"})))};
  if (!repository.refs().head.empty()) args.insert(args.end(), {"-p", repository.refs().head});
  return std::string(trim(quiet_git(repository, args)));
}

// What `git ls-files` lists and no ignore rule covers, less nested repositories.
std::vector<std::string> unignored_files(const git::Repository& repository,
                                         std::vector<std::string> options,
                                         const std::vector<std::string>& paths = {}) {
  options.insert(options.begin(), {"--literal-pathspecs", "ls-files", "-z", "--exclude-standard"});
  options.emplace_back("--");
  options.insert(options.end(), paths.begin(), paths.end());
  const std::string listing = quiet_git(repository, std::move(options));
  std::vector<std::string> files;
  for (const std::string_view path : split(listing, '\0')) {
    if (!path.ends_with('/')) files.emplace_back(path);
  }
  return files;
}

std::vector<std::string> untracked_files(const git::Repository& repository) {
  const git::Config& config = repository.config();
  const std::string key = "status.showuntrackedfiles";
  if (config.get(key) && !config.flag(key)) return {};
  std::vector<std::string> options = {"--others"};
  for (const std::string& pattern : package_folders()) options.push_back("--exclude=" + pattern);
  return unignored_files(repository, std::move(options));
}

// An index gives the number of its entries in bytes 8 to 11.
std::size_t count_of_tracked_files(const git::Repository& repository) {
  const std::string header = read_file(repository.location().git_dir / "index", 12).value_or("");
  std::size_t count = 0;
  for (std::size_t at = 8; at < header.size(); ++at)
    count = count << 8 | static_cast<unsigned char>(header[at]);
  return count;
}

}  // namespace

std::string digest_of_refs(const git::Repository& repository) {
  std::string state = repository.refs().head;
  for (const auto& [name, id] : repository.refs().under("refs/remotes/")) state += id;
  return sha256(state);
}

void WorkingCopy::add_written(const git::Repository& repository,
                              const std::vector<std::string>& paths) {
  if (paths.empty()) return;
  for (const std::string& path : unignored_files(repository, {"--cached", "--others"}, paths)) {
    changed_.insert(path);
    std::erase(written_, path);
    if (written_.size() == most_written_files) written_.erase(written_.begin());
    written_.push_back(path);
  }
}

std::size_t WorkingCopy::walk(const git::Repository& repository) {
  const std::string status =
      quiet_git(repository, {"status", "--porcelain", "-z", "--no-renames", "--untracked-files=no",
                             "--ignore-submodules=all"});
  constexpr std::size_t code_length = 3;
  changed_.clear();
  for (const std::string_view entry : split(status, '\0')) {
    if (entry.size() > code_length) changed_.emplace(entry.substr(code_length));
  }
  if (!written_.empty()) written_ = unignored_files(repository, {"--others"}, written_);
  written_.resize(std::min(written_.size(), most_written_files));
  changed_.insert(written_.begin(), written_.end());
  std::vector<std::string> untracked = untracked_files(repository);
  const std::size_t count = count_of_tracked_files(repository) + untracked.size();
  for (std::string& path :
       files_worked_on(repository.location().worktree, std::move(untracked), most_files_ahead))
    changed_.insert(std::move(path));
  return count;
}

std::string WorkingCopy::digest(const git::Repository& repository) const {
  std::string state = digest_of_refs(repository);
  for (const std::string& path : changed_) {
    const FileStamp stamp = stamp_of(repository.location().worktree / path);
    if (stamp.size > largest_file_ahead) continue;
    state += fmt::format("{}\n{} {} {}\n", path, stamp.size, stamp.modified_ns, stamp.changed_ns);
  }
  return sha256(state);
}

git::Outgoing WorkingCopy::coming_push(const git::Repository& repository) {
  const std::string& head = repository.refs().head;
  std::vector<std::string> published;
  for (const auto& [name, id] : repository.refs().under("refs/remotes/")) published.push_back(id);
  // With nowhere to push to, the history is no work for a push.
  if (repository.config().subsections("remote", "url").empty()) published = {head};
  if (!floor_.empty()) published.push_back(floor_);
  const std::set<std::string> fresh = history_.follow(repository, head, published);
  std::vector<git::Commit> commits = history_.commits();
  std::size_t kept = commits.size();
  for (const git::Commit& commit : commits) kept += commit.changes.size();
  if (kept > most_history_kept) {
    floor_ = head;
    history_ = {};
  }

  std::vector<std::string> tips = {head};
  std::vector<std::string> paths;
  std::copy_if(changed_.begin(), changed_.end(), std::back_inserter(paths), [&](const auto& path) {
    return stamp_of(repository.location().worktree / path).size <= largest_file_ahead;
  });
  if (!paths.empty()) {
    std::vector<git::Commit> coming = {{commit_of(repository, paths)}};
    if (!head.empty()) coming[0].parents = {head};
    git::read_changes(repository, coming);
    tips.push_back(coming[0].id);
    commits.push_back(std::move(coming[0]));
  }
  return git::outgoing_ahead(repository, tips, commits, fresh);
}

}  // namespace gated::command
