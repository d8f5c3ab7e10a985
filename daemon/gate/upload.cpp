#include "gate/upload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "git/prediction.hpp"
#include "git/remotes.hpp"
#include "scan/snapshot_names.hpp"
#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

// Outside a repository, one of the daemon's own keeps the count of attempts.
git::Repository repository_for_upload(const fs::path& cwd, const Environment& caller,
                                      const fs::path& scratch) {
  if (auto repository = git::Repository::open(cwd, caller)) return std::move(*repository);
  static std::mutex making;
  const std::lock_guard lock(making);
  git::Repository::output_of({.argv = {"git", "init", "--quiet", "--template=", "uploads"},
                              .cwd = scratch,
                              .env = git::without_redirections(caller)});
  return git::Repository::open(scratch / "uploads", caller).value();
}

// Nothing for a repository that is no remote: it may lack all that the remotes have.
std::optional<std::string> remote_named_by(const Upload& upload,
                                           const git::Repository& repository) {
  const std::string ending = "/" + lowercase(percent_decoded(upload.repository));
  for (const git::Remote& remote : git::list_remotes(repository)) {
    if (lowercase(remote.remote_url).ends_with(ending)) return remote.name;
  }
  // A server may know the repository by a number.
  if (!std::ranges::all_of(upload.repository, is_ascii_digit)) return std::nullopt;
  return git::default_push_remote(repository.config(), repository.refs().branch);
}

std::string base_of_upload(const Upload& upload, const git::Refs& refs, const std::string& remote) {
  for (const std::string& branch :
       {upload.branch, std::string("HEAD"), std::string("main"), std::string("master")}) {
    if (auto id = refs.id_of(fmt::format("refs/remotes/{}/{}", remote, branch))) return *id;
  }
  return "";
}

std::string path_in_tree(const std::string& given) {
  const std::string path = fs::path(given).lexically_normal().relative_path().string();
  const bool is_safe = scan::is_safe_tree_path(path) && path.find('\0') == path.npos;
  return is_safe ? path : scan::sanitized_path(path);
}

std::string commit_upload(const Upload& upload, const git::Repository& repository,
                          const std::string& base, const fs::path& scratch) {
  const auto git = [&](std::vector<std::string> args, std::string input = {}) {
    args.insert(args.begin(), {"-c", "core.sparseCheckout=false"});
    return git::Repository::output_of(
        git::inert_command(repository, std::move(args), std::move(input)));
  };
  const ScratchFolder folder(scratch, "upload");
  std::string names;
  for (std::size_t at = 0; at < upload.files.size(); ++at) {
    const fs::path file = folder.path() / std::to_string(at);
    write_file(file, upload.files[at].content.value_or(""), 0600);
    names += file.string() + "\n";
  }
  const std::string listing = git({"hash-object", "-w", "--no-filters", "--stdin-paths"}, names);
  const std::vector<std::string_view> blobs = split(listing, '\n');
  std::string entries;
  for (std::size_t at = 0; at < upload.files.size(); ++at) {
    const Upload::File& file = upload.files[at];
    entries += fmt::format("{} {}\t{}", file.content ? "100644" : "0", blobs.at(at),
                           path_in_tree(file.path));
    entries.push_back('\0');
  }
  git({"read-tree", base.empty() ? "--empty" : base});
  git({"update-index", "-z", "--index-info"}, entries);
  return git::write_commit(repository, std::string(trim(git({"write-tree"}))), {base},
                           replace_all(upload.message, std::string_view("\0", 1), " ") + "\n");
}

}  // namespace

command::Push push_for(const Upload& upload, const fs::path& cwd, const Environment& caller,
                       const fs::path& scratch) {
  const git::Repository repository =
      repository_for_upload(cwd, caller, scratch).with_scratch_objects(scratch);
  // An address that is no folder, so that nothing is asked about it.
  const std::string remote =
      remote_named_by(upload, repository).value_or("mcp://upload/" + one_line(upload.repository));
  const std::string commit =
      commit_upload(upload, repository, base_of_upload(upload, repository.refs(), remote), scratch);
  command::Push push{repository, remote};
  push.remote_urls = git::push_urls(repository.config(), remote, repository.location().root());
  // Its own name keeps it apart from the local branch, whose findings it says nothing about.
  push.updates = {{commit, "upload", "refs/uploads/" + one_line(upload.branch)}};
  push.predicted_commits = {commit};
  push.predicted = true;
  return push;
}

}  // namespace gated::gate
