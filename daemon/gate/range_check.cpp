#include "gate/range_check.hpp"

#include <fmt/format.h>

#include "gate/target.hpp"
#include "git/history.hpp"
#include "git/remotes.hpp"
#include "git/staged.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::string_view fetch_advice = "fetch it (in GitHub Actions, with fetch-depth: 0)";

std::string end_of_range(const git::Repository& repository, const std::string& end,
                         const std::string& revision) {
  const auto commit = repository.resolve(revision + "^{commit}");
  if (!commit && repository.refs().head.empty() && repository.refs().ids.empty()) {
    throw Error(end + "_missing",
                "this repository has no commit yet; `gatectl check --staged` "
                "judges what the first one would hold");
  }
  if (!commit) {
    throw Error(end + "_missing", fmt::format("the {} {} is not a commit in this clone; {}", end,
                                              revision, fetch_advice));
  }
  return *commit;
}

// If the range runs into the clone's cut, its true start is not in the clone.
void require_whole_range(const git::Repository& repository, const std::string& base,
                         const std::string& head) {
  const auto cut = read_file(repository.location().common_dir / "shallow");
  if (!cut) return;
  for (const git::Commit& commit : git::list_commits(repository, {head}, {base})) {
    if (!commit.parents.empty() || !contains(*cut, commit.id)) continue;
    // A true root commit can be listed there too.
    const std::string object = repository.git({"cat-file", "commit", commit.id});
    if (!contains(object.substr(0, object.find("\n\n")), "\nparent ")) continue;
    throw Error("shallow_clone", fmt::format("the clone is too shallow to hold the history between "
                                             "the base and the head; {}",
                                             fetch_advice));
  }
}

command::Push default_push(const git::Repository& repository, git::Update update) {
  command::Push push{repository,
                     git::default_push_remote(repository.config(), repository.refs().branch)};
  push.remote_urls = git::push_urls(repository.config(), push.target, repository.location().root());
  push.updates = {std::move(update)};
  return push;
}

}  // namespace

Checked Checker::check(const git::Repository& repository, const Check& wanted,
                       Pusher pusher) const {
  // The settings agree to pay for a push, and not for a whole tree or for each commit on the way.
  if (wanted.scope != Check::Scope::range) {
    pusher.review = pusher.review.value_or(false);
    pusher.may_bill = pusher.lifts_max_files;
  }
  // What any other check scans, the push will need.
  if (wanted.scope != Check::Scope::all) pusher.departure = nullptr;
  Checked checked;
  try {
    PushEvaluation evaluation = wanted.scope == Check::Scope::staged
                                    ? check_index(repository, pusher)
                                    : check_commits(repository, wanted, pusher, checked);
    checked.report = std::move(evaluation.report);
    checked.policy = std::move(evaluation.policy);
  } catch (const std::exception& error) {
    checked.report = {.failures = {gate_failure(error)}};
  }
  return checked;
}

PushEvaluation Checker::check_commits(const git::Repository& repository, const Check& wanted,
                                      const Pusher& pusher, Checked& ends) const {
  const bool is_whole_tree = wanted.scope == Check::Scope::all;
  ends.head = end_of_range(repository, "head", wanted.head);
  command::Push push = default_push(repository, {ends.head, wanted.head});
  std::optional<git::Range> range;
  policy::PolicyPtr policy;
  if (!wanted.base.empty()) {
    ends.base = end_of_range(repository, "base", wanted.base);
    if (!is_whole_tree) require_whole_range(repository, ends.base, ends.head);
    range = {{ends.head}, {ends.base}, {ends.base}};
    policy = policies_.load_at(repository, ends.base, pusher.environment, pusher.trusts_base);
  }
  if (is_whole_tree) {
    if (!range) range = range_of(database_, push);
    range->is_whole_tree = true;
  }
  return evaluator_.evaluate(std::move(push), pusher, std::move(range), std::move(policy));
}

PushEvaluation Checker::check_index(const git::Repository& repository, const Pusher& pusher) const {
  const git::StagedCommit staged = git::staged_commit(repository, pusher.environment, scratch_);
  command::Push push = default_push(staged.repository, {staged.id, "HEAD"});
  git::Range range = range_of(database_, push);
  if (const std::string& head = repository.refs().head; !head.empty())
    range.remotes_have.push_back(head);
  range.target_has = range.remotes_have;
  PushEvaluation evaluation = evaluator_.evaluate(std::move(push), pusher, std::move(range));
  // That commit goes with the scratch folder.
  for (findings::JudgedFinding& judged : evaluation.report.findings) {
    if (judged.first_commit == staged.id) judged.first_commit.clear();
    if (judged.occurrence.object.commit == staged.id) judged.occurrence.object.commit.clear();
  }
  return evaluation;
}

}  // namespace gated::gate
