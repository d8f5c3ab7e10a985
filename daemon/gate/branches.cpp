#include "gate/branches.hpp"

#include <algorithm>
#include <optional>

#include "core/log.hpp"
#include "git/history.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

using Names = std::set<std::string>;

using findings::is_on_no_ref;

// Looks for the work of a ref that is gone. Git is asked each question once.
class WorkFinder {
 public:
  explicit WorkFinder(const git::Repository& repository) : repository_(repository) {}

  // The names under which the record's refusal now belongs; none if the work is given up.
  Names homes_of(const store::FindingRecord& record, const std::string& name) {
    if (const auto renamed = renamed_to(name, record.first_seen)) return {*renamed};
    // The refused line would have made the commit, and perhaps the branch.
    if (record.commit.empty() && is_on_no_ref(name) && repository_.refs().id_of(name.substr(1)))
      return homes_beside(record, name.substr(1));
    return homes_of_work(record, name);
  }

  // The same for a branch that still exists. While it is checked out, its next push will tell.
  Names homes_beside(const store::FindingRecord& record, const std::string& branch) {
    if (std::ranges::count(worktrees(), branch, &Worktree::branch) > 0) return {branch};
    const std::string tip = repository_.refs().id_of(branch).value_or("");
    if (!record.commit.empty() && git::is_ancestor(repository_, record.commit, tip))
      return {branch};
    std::vector<std::string> unpushed = {"--literal-pathspecs", "rev-list", "-1", tip, "--not",
                                         "--remotes",           "--"};
    for (const std::string& path : files_of(record.finding)) {
      if (!path.empty()) unpushed.push_back(path);
    }
    return repository_.git(unpushed).empty() ? homes_of_work(record, branch) : Names{branch};
  }

 private:
  struct Worktree {
    fs::path folder;
    std::string head;
    std::string branch;
    bool is_detached = false;
  };

  Names homes_of_work(const store::FindingRecord& record, const std::string& name) {
    const std::string on_no_ref = is_on_no_ref(name) ? name : ":" + name;
    if (record.commit.empty()) {
      if (!is_uncommitted(record.finding.path)) return {};
      return {repository_.refs().id_of(name) ? name : on_no_ref};
    }
    const auto [known, is_new] = homes_.try_emplace({record.commit, name});
    if (is_new) known->second = homes_of_commit(record.commit, on_no_ref);
    return known->second;
  }

  // A branch's log goes with it through each rename, whatever became of its commits.
  std::optional<std::string> renamed_to(const std::string& name, UnixTime since) {
    if (!renames_) {
      renames_ =
          repository_.git({"log", "--walk-reflogs", "--branches", "--no-show-signature",
                           "--grep-reflog=renamed refs/heads/", "--date=unix", "--format=%gD %gs"});
    }
    for (const std::string_view line : split(*renames_, '\n')) {
      // BRANCH@{TIME} Branch: renamed OLD to NEW
      const std::size_t time = line.find("@{");
      if (time == line.npos || !contains(line, " renamed " + name + " to ")) continue;
      const std::string_view digits = line.substr(time + 2, line.find('}', time) - time - 2);
      if (parse_integer(digits).value_or(0) < since) continue;
      const std::string branch(line.substr(0, time));
      for (const std::string& full_name : {"refs/heads/" + branch, branch}) {
        if (repository_.refs().id_of(full_name)) return full_name;
      }
    }
    return std::nullopt;
  }

  Names homes_of_commit(const std::string& commit, const std::string& on_no_ref) {
    if (!repository_.resolve(commit + "^{commit}")) return {};
    const std::string listing =
        repository_.git({"for-each-ref", "--contains", commit, "--format=%(refname)", "refs/heads",
                         "refs/remotes"});
    Names branches;
    for (const std::string_view ref : split(listing, '\n')) {
      // No push will send a published commit again, so none could close its findings.
      if (ref.starts_with("refs/remotes/")) return {};
      branches.emplace(ref);
    }
    const auto holds_commit = [&](const Worktree& worktree) {
      return worktree.is_detached && git::is_ancestor(repository_, commit, worktree.head);
    };
    if (branches.empty() && std::ranges::any_of(worktrees(), holds_commit)) return {on_no_ref};
    return branches;
  }

  bool is_uncommitted(const std::string& path) {
    return !path.empty() && std::ranges::any_of(worktrees(), [&](const Worktree& worktree) {
      if (!stamp_of(worktree.folder / path).exists()) return false;
      const auto opened = git::Repository::open(worktree.folder, repository_.environment());
      return opened && waits_in_worktree(*opened, path);
    });
  }

  const std::vector<Worktree>& worktrees() {
    if (!worktrees_.empty()) return worktrees_;
    const std::string listing = repository_.git({"worktree", "list", "--porcelain"});
    for (const std::string_view line : split(listing, '\n')) {
      const std::string value(line.substr(line.find(' ') + 1));
      if (line.starts_with("worktree ")) worktrees_.push_back({value});
      if (worktrees_.empty()) continue;
      if (line.starts_with("HEAD ")) worktrees_.back().head = value;
      if (line.starts_with("branch ")) worktrees_.back().branch = value;
      if (line == "detached") worktrees_.back().is_detached = true;
    }
    std::erase_if(worktrees_, [](const Worktree& one) { return !stamp_of(one.folder).exists(); });
    return worktrees_;
  }

  const git::Repository& repository_;
  std::optional<std::string> renames_;
  std::vector<Worktree> worktrees_;
  std::map<std::pair<std::string, std::string>, Names> homes_;
};

template <class IsLeftAlone>
void follow(store::Database& database, const git::Repository& repository,
            IsLeftAlone is_left_alone) {
  log_and_continue("refusals did not follow their branches", [&] {
    store::Findings findings(database, repository.id());
    WorkFinder finder(repository);
    for (const std::string& name : findings.refused_branches()) {
      if (is_left_alone(name)) continue;
      const bool exists = repository.refs().id_of(name).has_value();
      for (const store::FindingRecord& record : findings.refused_on(name)) {
        const Names homes =
            exists ? finder.homes_beside(record, name) : finder.homes_of(record, name);
        if (homes.contains(name)) continue;
        database.transaction([&] {
          if (!findings.forget_refusal(record.id, name)) return;
          for (const std::string& home : homes) findings.note_refusal(record.id, home);
          if (!findings.is_refused(record.id))
            findings.set_status(record.id, store::Status::abandoned);
        });
      }
    }
  });
}

}  // namespace

std::string branch_of(const git::Update& update) {
  return update.name.starts_with("refs/") ? update.name : ":" + update.destination;
}

std::set<std::string> names_of(const git::Update& update, const git::Refs& refs) {
  const std::string branch = branch_of(update);
  if (!is_on_no_ref(branch)) return {branch, ":" + branch};
  const std::vector<std::string> meant =
      refs.expansions(update.name == "HEAD" ? "heads/" + refs.branch : update.name);
  return meant.empty() ? Names{branch} : Names{branch, meant.front()};
}

findings::Lineage lineage_of(const command::Push& push, const git::Outgoing& outgoing,
                             const std::string& author) {
  findings::Lineage lineage{.commits = {outgoing.commits.begin(), outgoing.commits.end()},
                            .author = author};
  for (const git::Update& update : push.updates)
    lineage.branches.merge(names_of(update, push.repository.refs()));
  return lineage;
}

bool waits_in_worktree(const git::Repository& repository, const std::string& path) {
  return stamp_of(repository.location().root() / path).exists() &&
         !repository
              .git({"--literal-pathspecs", "status", "--porcelain", "--untracked-files=all",
                    "--ignored", "--", path})
              .empty();
}

void follow_branches(store::Database& database, const command::Push& push) {
  follow(database, push.repository, [&](const std::string& name) {
    // The line may have yet to make a branch that it pushes.
    return is_on_no_ref(name) || push.repository.refs().id_of(name) ||
           std::ranges::count(push.updates, name, &git::Update::name) > 0;
  });
}

void follow_all_work(store::Database& database, const git::Repository& repository) {
  follow(database, repository, [&](const std::string& name) {
    return name == "refs/heads/" + repository.refs().branch && repository.refs().id_of(name);
  });
}

}  // namespace gated::gate
