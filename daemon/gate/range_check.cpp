#include "gate/range_check.hpp"

#include <fmt/format.h>

#include "git/history.hpp"
#include "git/remotes.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::string_view fetch_advice = "fetch it (in GitHub Actions, with fetch-depth: 0)";

std::string end_of_range(const git::Repository& repository, const std::string& end,
                         const std::string& revision) {
  const auto commit = repository.resolve(revision + "^{commit}");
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

}  // namespace

findings::Report check_range(PushEvaluator& evaluator, policy::Policies& policies,
                             const git::Repository& repository, const std::string& base,
                             const std::string& head, const Pusher& pusher) {
  try {
    const std::string tip = end_of_range(repository, "head", head);
    command::Push push{repository,
                       git::default_push_remote(repository.config(), repository.refs().branch)};
    push.remote_urls =
        git::push_urls(repository.config(), push.target, repository.location().root());
    push.updates = {{tip, head}};
    if (base.empty()) return evaluator.evaluate(std::move(push), pusher).report;

    const std::string start = end_of_range(repository, "base", base);
    require_whole_range(repository, start, tip);
    return evaluator
        .evaluate(std::move(push), pusher, git::Range{{tip}, {start}, {start}},
                  policies.load_at(repository, start, pusher.environment, pusher.trusts_base))
        .report;
  } catch (const std::exception& error) {
    return {.failures = {gate_failure(error)}};
  }
}

}  // namespace gated::gate
