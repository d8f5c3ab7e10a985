#include "command/push_plan.hpp"

#include <algorithm>

#include "command/jj_plan.hpp"
#include "command/pre_push_hook.hpp"
#include "command/simulation.hpp"
#include "command/stack_plan.hpp"
#include "common/fallback.hpp"
#include "git/jujutsu.hpp"
#include "git/objects.hpp"
#include "git/remotes.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

// Each push plays the line up to itself.
constexpr std::size_t most_pushes_in_a_line = 100;

PushPlan refusal(std::string why) {
  return {PushPlan::Kind::refuse, std::move(why)};
}

std::string name_for_target(const git::Config& config, const std::string& target,
                            const std::vector<std::string>& remote_urls) {
  return config.get("remote." + target + ".url") ? target : redact(remote_urls.front());
}

// `git subtree push --prefix FOLDER REMOTE [COMMIT:]BRANCH` sends that folder's history.
void restate_subtree_push(git::Step& step, std::string& folder) {
  using Value = git::OptionSpec::Value;
  const git::Options options({{"prefix", 'P', Value::required},
                              {"branch", 'b', Value::required},
                              {"message", 'm', Value::required},
                              {"onto", 0, Value::required},
                              {"annotate", 0, Value::required}},
                             step.arguments);
  const std::vector<std::string>& operands = options.operands();
  if (operands.size() != 3 || !step.unknown.empty()) return;
  folder = (fs::path(options.value("prefix").value_or("")) / "").lexically_normal().parent_path();
  step.arguments = {operands[1], contains(operands[2], ":") ? operands[2] : "HEAD"};
}

// The first word that is not known and may change what is sent. An unknown destination does not.
std::optional<std::string> deciding_unknown(git::Step& step) {
  const git::Options options = git::read_push_options(step.arguments);
  for (const std::size_t index : step.unknown) {
    std::string& word = step.arguments[index];
    if (options.is_value_of(index, {"push-option", "force-with-lease"})) continue;
    const std::size_t colon = word.find(':');
    const bool is_refspec = !options.operands().empty() && word != options.operands().front();
    if (!is_refspec || colon == word.npos || word.find_first_of("$`\x01") < colon) return word;
    word = word.substr(0, colon) + ":unknown";
  }
  return std::nullopt;
}

bool sets_what_is_pushed(const shell::Assignment& setting) {
  const std::string key = lowercase(setting.name);
  return is_one_of(key.substr(0, key.find('.')),
                   {"remote", "push", "branch", "remotes", "url", "submodule"});
}

// The commits that no tracking ref reaches, and that are on a branch or were made here.
std::string own_commits(const Push& push, const git::Refs& refs) {
  std::string tips =
      push.repository.git({"rev-list", "--walk-reflogs", "--all", "--grep-reflog=^commit"});
  for (const auto& [name, id] : refs.under("refs/heads/")) tips += id + "\n";
  for (const std::string& id : push.predicted_commits) tips += id + "\n";
  return push.repository.git({"rev-list", "--stdin", "--not", "--remotes"}, tips);
}

// A tag may have come with the clone, and be published although no tracking ref shows that. Only
// git's hook hears which tags the target lacks. So this keeps those that are new in the line or
// name the user's own unpublished commits, and tells whether it dropped any.
bool drop_doubtful_tags(Push& push, const git::Refs& refs) {
  const auto is_old_tag = [&](const git::Update& update) {
    return update.name.starts_with("refs/tags/") &&
           push.repository.refs().id_of(update.name) == update.id;
  };
  std::vector<std::string> names;
  for (const git::Update& update : push.updates) {
    if (is_old_tag(update)) names.push_back(update.id + "^{}");
  }
  if (names.empty()) return false;
  const std::string listing = own_commits(push, refs);
  const std::vector<std::string_view> lines = split(listing, '\n');
  const std::set<std::string_view> own(lines.begin(), lines.end());
  const std::vector<git::ObjectHeader> targets = git::read_headers(push.repository, names);
  std::set<std::string> doubtful;
  for (std::size_t index = 0; index < targets.size(); ++index) {
    if (!own.contains(targets[index].id)) doubtful.insert(names[index]);
  }
  return std::erase_if(push.updates, [&](const git::Update& update) {
           return is_old_tag(update) && doubtful.contains(update.id + "^{}");
         }) > 0;
}

using Plans = std::vector<PushPlan>;

Plans listed(std::optional<PushPlan> plan) {
  return plan ? Plans{std::move(*plan)} : Plans();
}

class Planner {
 public:
  Planner(CommandLine& line, const Action& action, const fs::path& scratch)
      : line_(line), action_(action), scratch_(scratch) {}

  Plans plan() {
    if (action_.kind == Action::Kind::tool_push) return listed(plan_tool_push());
    if (action_.kind == Action::Kind::push && plainly_sends_nothing()) return {};
    const auto folder = line_.folder_of(action_);
    if (!folder) return {refusal(cause_or("the folder that it runs in cannot be known"))};
    repository_ = line_.repository_of(action_);
    if (!repository_) {
      if (action_.kind == Action::Kind::hidden_push && git::jj::workspace_around(*folder))
        return {refusal(cause_or("the line may push with jj in a way that cannot be read"))};
      return listed(plan_without_repository(line_, action_, *folder));
    }
    hook_follows_ = hook_will_run(line_, action_, *repository_);
    if (action_.kind == Action::Kind::hidden_push) {
      return unpredictable(cause_or("the line may push in a way that cannot be read"));
    }
    return plan_from(Simulation(line_, action_, *repository_, scratch_));
  }

 private:
  std::string cause_or(std::string usual) const {
    const auto& error = line_.script().error;
    return error ? "the line cannot be read to its end: " + safe_detail(*error) : std::move(usual);
  }

  bool plainly_sends_nothing() const {
    std::vector<std::string> arguments;
    for (const shell::Word& word : action_.call->arguments) arguments.push_back(word.text);
    const git::Options options = git::read_push_options(arguments);
    // In `git subtree`, -d is --debug.
    return action_.call->subcommand.is("subtree") ? options.asks_for_help()
                                                  : git::sends_nothing(options);
  }

  std::optional<PushPlan> plan_tool_push() const {
    const std::string_view program = action_.command.program();
    if (program == "jj") return plan_jj_push(line_, action_, scratch_);
    return program == "gt" ? plan_graphite_push(line_, action_, scratch_)
                           : plan_sapling_push(line_, action_);
  }

  Plans unpredictable(std::string why) const {
    if (!hook_follows_) return {refusal(std::move(why))};
    return {{PushPlan::Kind::leave_to_hook, std::move(why), Push{*repository_}}};
  }

  Plans plan_from(const Simulation& simulation) const {
    if (simulation.doubt()) return unpredictable(*simulation.doubt());
    if (auto why =
            hook_follows_ ? std::nullopt : why_unseen_change_may_ride(simulation, line_, action_)) {
      return {refusal(std::move(*why))};
    }
    const shell::GitCall& call = *action_.call;
    git::Config config = repository_->config();
    bool obscured = call.obscured;
    for (const shell::Assignment& setting : call.config) {
      config.add(setting.name, setting.value.text);
      obscured = obscured || (!setting.value.known && sets_what_is_pushed(setting));
    }
    if (obscured)
      return unpredictable("the line changes git's settings in a way that cannot be read");

    Push push{simulation.prediction().repository()};
    git::Step step = simulation.step_of(action_);
    if (step.subcommand == "subtree") restate_subtree_push(step, push.folder);
    if (const auto word = deciding_unknown(step)) {
      return unpredictable("the value of `" + safe_detail(*word, 60) + "` cannot be known");
    }
    if (step.subcommand == "subtree" && push.folder.empty()) {
      return unpredictable("its arguments cannot be read");
    }
    if (step.subcommand == "send-pack" || step.subcommand == "http-push") {
      if (std::ranges::count(step.arguments, "--stdin") > 0) {
        return unpredictable("it reads its refs from stdin");
      }
      config.add("push.default", "matching");
    }
    const git::Options options = git::read_push_options(step.arguments);
    const std::string target = git::push_target(options, config, simulation.prediction().refs());
    Plans plans;
    for (const std::string& member : git::group_members(config, target)) {
      for (PushPlan& plan : resolve(push, member, options, config, simulation))
        plans.push_back(std::move(plan));
    }
    return plans;
  }

  Plans resolve(Push push, const std::string& target, const git::Options& options,
                const git::Config& config, const Simulation& simulation) const {
    const git::Refs& refs = simulation.prediction().refs();
    push.remote_urls = git::push_urls(config, target, repository_->location().root());
    if (push.remote_urls == std::vector{repository_->id()}) return {};
    push.target = name_for_target(config, target, push.remote_urls);
    push.updates = git::resolve_updates(push.repository, config, refs, options, target);
    const auto is_branch = [](const git::Update& update) {
      return update.name.starts_with("refs/heads/");
    };
    if (simulation.follows_fetch() && (options.has("tags") || options.has("mirror") ||
                                       push.updates.size() + 1 < options.operands().size() ||
                                       !std::ranges::all_of(push.updates, is_branch))) {
      return unpredictable("`git fetch` runs first and may change what it sends");
    }
    push.forced = git::may_force(options, config, target);
    push.with_submodules = git::pushes_submodules(options, config);
    push.predicted = refs.head != repository_->refs().head || refs.ids != repository_->refs().ids;
    push.hook_follows = hook_follows_;
    push.follows_git = simulation.follows_git();
    push.predicted_commits = simulation.prediction().commits();
    Plans plans;
    if (push.hook_follows) {
      if (push.remote_urls.size() > 1)
        return unpredictable("only git can tell what each of its URLs has");
      if ((options.has("tags") || options.has("mirror")) && drop_doubtful_tags(push, refs)) {
        plans = unpredictable("only git can tell which of the tags the target lacks");
        if (!push.updates.empty()) plans.front().times = 0;  // the judged part counts the push
      }
    }
    if (simulation.may_be_skipped() && !push.hook_follows) {
      for (git::Update& update :
           git::resolve_updates(*repository_, config, repository_->refs(), options, target)) {
        if (std::ranges::find(push.updates, update) != push.updates.end()) continue;
        push.updates.push_back(std::move(update));
      }
    }
    if (!push.updates.empty())
      plans.insert(plans.begin(), {PushPlan::Kind::judge, "", std::move(push)});
    return plans;
  }

  CommandLine& line_;
  const Action& action_;
  const fs::path& scratch_;
  std::optional<git::Repository> repository_;
  bool hook_follows_ = false;
};

bool repeats(const PushPlan& a, const PushPlan& b) {
  return a.kind == b.kind && a.push && b.push &&
         a.push->repository.id() == b.push->repository.id() &&
         a.push->remote_urls == b.push->remote_urls && a.push->updates == b.push->updates &&
         a.push->folder == b.push->folder && a.push->with_submodules == b.push->with_submodules;
}

std::optional<std::string> gate_variable_in(const shell::Script& script) {
  for (const std::string& name : script.variables_touched) {
    if (name.starts_with("SECURITY_GATE_") || name.starts_with("GATED_")) return name;
  }
  return std::nullopt;
}

bool is_zero_id(std::string_view id) {
  return id.find_first_not_of('0') == id.npos;
}

}  // namespace

std::optional<PushPlan> plan_without_repository(const CommandLine& line, const Action& push,
                                                const fs::path& folder) {
  if (finds_things_as_they_are(line, push, folder)) return std::nullopt;
  return refusal("there is no repository at " + safe_detail(folder.string()) + " yet");
}

std::vector<PushPlan> plan_pushes(CommandLine& line, const fs::path& scratch) {
  std::vector<PushPlan> plans;
  std::size_t pushes = 0;
  for (const Action& action : line.actions()) {
    if (!action.may_push()) continue;
    if (++pushes > most_pushes_in_a_line) return {refusal("the line has over 100 pushes")};
    for (PushPlan& plan : Planner(line, action, scratch).plan()) {
      if (const auto name = gate_variable_in(line.script())) {
        return {refusal("the line sets " + safe_detail(*name, 60) +
                        ", and only a person may change the gate's settings")};
      }
      plan.by_jj = action.command.program() == "jj" ||
                   (action.kind == Action::Kind::hidden_push && mentions_word(line.text(), "jj"));
      const auto same =
          std::ranges::find_if(plans, [&](const PushPlan& p) { return repeats(p, plan); });
      if (same == plans.end()) {
        plans.push_back(std::move(plan));
      } else {
        same->times += plan.times;
      }
    }
  }
  return plans;
}

Push read_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                   const fs::path& cwd, const Environment& caller) {
  // Here it is git itself that says where the repository is.
  std::vector<std::string> options;
  for (const auto& [variable, option] :
       {std::pair("GIT_DIR", "--git-dir="), std::pair("GIT_WORK_TREE", "--work-tree=")}) {
    if (!caller.get(variable).empty())
      options.push_back(option + std::string(caller.get(variable)));
  }
  const auto repository = git::Repository::open(cwd, caller, options);
  if (!repository) throw Error("no_repository", "git's hook ran outside a repository");

  Push push{*repository};
  const git::Config& config = repository->config();
  const git::Refs& refs = repository->refs();
  const fs::path& root = repository->location().root();
  // A hook manager may not hand on git's arguments.
  const std::string target =
      arguments.empty() ? git::default_push_remote(config, refs.branch) : arguments.front();
  push.remote_urls = arguments.size() > 1 ? std::vector{git::normalized_url(arguments[1], root)}
                                          : git::push_urls(config, target, root);
  push.target = name_for_target(config, target, push.remote_urls);
  if (push.remote_urls == std::vector{repository->id()}) return push;

  for (const std::string_view line : split(input, '\n')) {
    if (trim(line).empty()) continue;
    // LOCAL-REF LOCAL-ID REMOTE-REF REMOTE-ID; the first, as in `@{1 day ago}`, may have spaces.
    const std::vector<std::string_view> fields = split(trim(line), ' ');
    const auto is_id = [&](std::size_t from_end) {
      const std::string_view id = fields[fields.size() - from_end];
      return id.size() >= 40 && id.find_first_not_of("0123456789abcdef") == id.npos;
    };
    if (fields.size() < 4 || !is_id(1) || !is_id(3)) {
      throw Error("bad_input", "the hook's input is not git's list of refs");
    }
    const std::string_view remote_id = fields.back();
    push.reported[std::string(fields[fields.size() - 2])] = is_zero_id(remote_id) ? "" : remote_id;
    git::Update update{std::string(fields[fields.size() - 3]), std::string(fields.front()),
                       std::string(fields[fields.size() - 2])};
    if (update.name == "HEAD" && !refs.branch.empty()) update.name = "refs/heads/" + refs.branch;
    if (!is_zero_id(update.id)) push.updates.push_back(std::move(update));
  }
  return push;
}

std::set<std::string> files_at_tips(const Push& push, const std::set<std::string>& paths) {
  std::set<std::string> tips;
  for (const git::Update& update : push.updates) tips.insert(update.id);
  std::vector<std::string> names;
  std::vector<const std::string*> asked;
  std::set<std::string> present;
  for (const std::string& path : paths) {
    // Git cannot be asked about these names, and to take a file for present is the safe side.
    if (path.find_first_of("\n\r") != path.npos || path.starts_with("../")) {
      present.insert(path);
      continue;
    }
    for (const std::string& tip : tips) {
      names.push_back(tip + ":" + path);
      asked.push_back(&path);
    }
  }
  const std::vector<git::ObjectHeader> headers = git::read_headers(push.repository, names);
  for (std::size_t index = 0; index < headers.size(); ++index) {
    if (headers[index].type == "blob") present.insert(*asked[index]);
  }
  return present;
}

}  // namespace gated::command
