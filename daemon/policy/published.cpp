#include "policy/published.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

constexpr std::string_view tracking_prefix = "refs/remotes/";

struct Branch {
  std::string name;  // such as origin/main
  std::string commit;
};

std::string main_remote(const git::Repository& repository, Watch& watch) {
  const std::vector<std::string> remotes = repository.config().subsections("remote", "url");
  if (std::ranges::find(remotes, "origin") != remotes.end()) return "origin";
  if (remotes.size() < 2) return remotes.empty() ? "" : remotes.front();
  const fs::path& git_dir = repository.location().git_dir;
  watch.add(git_dir / (stamp_of(git_dir / "reftable").exists() ? "reftable/tables.list" : "HEAD"));
  const std::string head = run(repository.command({"branch", "--show-current"})).out;
  return repository.config().get(fmt::format("branch.{}.remote", trim(head))).value_or("");
}

// The refs that may be a remote's default branch, best first.
std::vector<std::string> candidate_refs(const git::Repository& repository,
                                        const std::string& remote) {
  std::vector<std::string> refs;
  for (const char* name : {"HEAD", "main", "master"}) {
    refs.push_back(fmt::format("{}{}/{}", tracking_prefix, remote, name));
  }
  // `git remote set-branches --add` appends, so the first is the branch that was cloned.
  const std::vector<std::string> specs = repository.config().all("remote." + remote + ".fetch");
  if (!specs.empty() && !contains(specs.front(), "*")) {
    const std::string tracking = specs.front().substr(specs.front().find(':') + 1);
    if (tracking.starts_with(tracking_prefix)) refs.push_back(tracking);
  }
  return refs;
}

void watch_loose_ref(const fs::path& common_dir, const std::string& name, Watch& watch) {
  constexpr std::string_view label = "ref: ";
  watch.add(common_dir / name);
  const std::string text = read_file(common_dir / name, 4096).value_or("");
  if (text.starts_with(label)) watch.add(common_dir / trim(text).substr(label.size()));
}

std::optional<Branch> default_branch(const git::Repository& repository,
                                     const std::vector<std::string>& refs, Watch& watch) {
  std::vector<std::string> args = {"for-each-ref", "--format=%(refname) %(objectname) %(symref)"};
  args.insert(args.end(), refs.begin(), refs.end());
  for (const std::string& ref : refs) watch_loose_ref(repository.location().common_dir, ref, watch);
  const std::string listing = repository.git(args);
  for (const std::string& ref : refs) {
    for (const std::string_view line : split(listing, '\n')) {
      const std::vector<std::string_view> fields = split(line, ' ');
      if (fields.size() < 2 || fields[0] != ref) continue;
      std::string_view name = fields.size() > 2 ? fields[2] : fields[0];
      if (!name.starts_with(tracking_prefix)) continue;
      name.remove_prefix(tracking_prefix.size());
      return Branch{std::string(name), std::string(fields[1])};
    }
  }
  return std::nullopt;
}

// A partial clone lacks what it has fetched but never checked out, and it is not ours to fetch.
// The last commit of the branch that HEAD has stands in for it then.
PolicyFiles read_branch(const git::Repository& repository, const Branch& branch,
                        const ScannerTables& tables, const ConfigGlobs& users_globs) {
  try {
    return read_policy_files(repository, branch.commit, branch.name, tables, users_globs);
  } catch (const Error& error) {
    if (repository.config().subsections("remote", "promisor").empty()) throw;
    try {
      const std::string base(trim(repository.git({"merge-base", "HEAD", branch.commit})));
      return read_policy_files(repository, base, base.substr(0, 12), tables, users_globs);
    } catch (const Error&) {
      throw Error(error.token(),
                  fmt::format("this partial clone lacks the policy files of {0}; checking out or "
                              "merging {0} fetches them",
                              branch.name));
    }
  }
}

std::optional<git::Repository> open_location(const git::Location& location,
                                             const Environment& caller) {
  std::vector<std::string> options = {"--git-dir=" + location.git_dir.string()};
  if (!location.worktree.empty()) options.push_back("--work-tree=" + location.worktree.string());
  return git::Repository::open(location.root(), caller, options);
}

}  // namespace

Published find_published(const git::Location& location, const Environment& caller,
                         const Published* before, const ScannerTables& tables,
                         const ConfigGlobs& users_globs) {
  const fs::path reftable = location.common_dir / "reftable";
  Published published{std::make_shared<PolicyFiles>(no_policy_files(users_globs))};
  Watch& watch = published.watch;
  watch.add(stamp_of(reftable).exists() ? reftable / "tables.list"
                                        : location.common_dir / "packed-refs");
  Watch config;
  config.add(location.common_dir / "config");
  const auto repository = open_location(location, caller);
  const std::string remote = repository ? main_remote(*repository, watch) : "";
  const auto branch = remote.empty()
                          ? std::nullopt
                          : default_branch(*repository, candidate_refs(*repository, remote), watch);
  // Switching branches can write to git's settings, and origin cannot go without its refs going.
  if (remote != "origin" || !branch) watch.add(config);
  if (!branch) return published;

  const std::string tip = branch->commit;
  if (before != nullptr && before->files->commit == tip &&
      before->files->revision == branch->name) {
    published.files = before->files;
  } else {
    published.files =
        std::make_shared<PolicyFiles>(read_branch(*repository, *branch, tables, users_globs));
  }
  if (published.files->commit != tip) watch.add(location.common_dir / "objects/pack");
  return published;
}

}  // namespace gated::policy
