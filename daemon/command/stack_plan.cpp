#include "command/stack_plan.hpp"

#include <algorithm>

#include "command/pre_push_hook.hpp"
#include "command/simulation.hpp"
#include "git/remotes.hpp"
#include "secrets/redact.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

// Graphite reads its own record of the stack; here git's history stands in for it.
std::vector<git::Update> stack_around(const git::Prediction& prediction, const std::string& tip,
                                      const std::string& trunk, bool with_upstack) {
  const git::Repository& repository = prediction.repository();
  const git::Refs& refs = prediction.refs();
  std::string related;
  for (const std::string relation : {"--merged=", "--contains="}) {
    related +=
        repository.git({"for-each-ref", "--format=%(refname)", relation + tip, "refs/heads"});
    if (!with_upstack) break;
  }
  const std::vector<std::string_view> lines = split(related, '\n');
  const std::set<std::string_view> names(lines.begin(), lines.end());
  std::vector<git::Update> updates;
  for (const auto& [name, id] : refs.under("refs/heads/")) {
    const bool is_new = !repository.refs().ids.contains(name);
    if (id == tip || (name != "refs/heads/" + trunk && (is_new || names.contains(name))))
      updates.push_back({id, name, name});
  }
  return updates;
}

PushPlan judge_stack(const Simulation& simulation, const Action& action) {
  std::vector<std::string> arguments;
  for (const shell::Word& word : action.command.words) {
    if (!word.known || contains(word.text, "\x01"))
      return {PushPlan::Kind::refuse,
              "the value of `" + safe_detail(word.text, 60) + "` cannot be known"};
    arguments.push_back(word.text);
  }
  const git::Options options({{"stack", 's'}, {"branch", 0, git::OptionSpec::Value::required}},
                             arguments);
  const bool with_upstack =
      options.has("stack") || std::ranges::any_of(options.operands(), [](const std::string& verb) {
        return is_listed(verb, "ss stack uss upstack us");
      });
  const git::Prediction& prediction = simulation.prediction();
  Push push{prediction.repository()};
  const auto tip = git::resolve_revision(push.repository, prediction.refs(),
                                         options.value("branch").value_or("HEAD"));
  if (!tip) return {PushPlan::Kind::refuse, "the branch that it submits does not exist yet"};
  const git::Location& location = push.repository.location();
  const json::value settings =
      parse_json(read_file(location.common_dir / ".graphite_repo_config").value_or(""))
          .value_or(json::value());
  push.target = text_at(settings, "remote");
  if (push.target.empty()) push.target = "origin";
  push.remote_urls = git::push_urls(push.repository.config(), push.target, location.root());
  push.updates = stack_around(prediction, *tip, text_at(settings, "trunk"), with_upstack);
  if (push.updates.empty()) push.updates.push_back({*tip, "HEAD", ""});
  push.predicted_commits = prediction.commits();
  push.predicted = !push.predicted_commits.empty();
  // A commit of gated's own would leave the branches above it to be restacked.
  push.follows_git = true;
  return {PushPlan::Kind::judge, "", std::move(push)};
}

PushPlan unknown_folder() {
  return {PushPlan::Kind::refuse, "the folder that it runs in cannot be known"};
}

}  // namespace

std::optional<PushPlan> plan_graphite_push(CommandLine& line, const Action& push,
                                           const fs::path& scratch) {
  const auto folder = line.folder_of(push);
  if (!folder) return unknown_folder();
  const std::optional<git::Repository>& repository = line.repository_of(push);
  if (!repository) return plan_without_repository(line, push, *folder);
  if (hook_will_run(line, push, *repository)) {
    return PushPlan{PushPlan::Kind::leave_to_hook, "only Graphite knows the branches of its stack",
                    Push{*repository}};
  }
  const Simulation simulation(line, push, *repository, scratch);
  if (simulation.doubt()) return PushPlan{PushPlan::Kind::refuse, *simulation.doubt()};
  if (auto why = why_unseen_change_may_ride(simulation, line, push))
    return PushPlan{PushPlan::Kind::refuse, std::move(*why)};
  if (simulation.may_be_skipped())
    return PushPlan{PushPlan::Kind::refuse, "a git command before it may or may not take effect"};
  return judge_stack(simulation, push);
}

std::optional<PushPlan> plan_sapling_push(const CommandLine& line, const Action& push) {
  const auto folder = line.folder_of(push);
  if (!folder) return unknown_folder();
  std::error_code error;
  for (fs::path at = fs::weakly_canonical(*folder, error); at.has_relative_path();
       at = at.parent_path()) {
    const bool has_own_store = stamp_of(at / ".sl").exists();
    if (!has_own_store && !stamp_of(at / ".git").exists()) continue;
    const std::string git =
        has_own_store ? "git --git-dir=" + shell_quoted((at / ".sl/store/git").native()) : "git";
    return PushPlan{PushPlan::Kind::refuse,
                    "what Sapling sends cannot be read; send the commit that `sl whereami` prints "
                    "with `" +
                        safe_detail(git) +
                        " push URL COMMIT:refs/heads/BRANCH`, or ask a person to push"};
  }
  return plan_without_repository(line, push, *folder);
}

}  // namespace gated::command
