#include "gate/gate.hpp"

#include <algorithm>

#include "command/push_detection.hpp"
#include "command/push_plan.hpp"
#include "common/fallback.hpp"
#include "core/log.hpp"
#include "gate/audit_events.hpp"
#include "gate/target.hpp"
#include "secrets/redact.hpp"
#include "store/pushes.hpp"
#include "support/error.hpp"

namespace gated::gate {
namespace {

GateResult result_on_fault(const std::exception& error, Checkpoint checkpoint) {
  log_line(error.what());
  const findings::Report report{.failures = {gate_failure(error)}};
  return {findings::Outcome::inconclusive, Answer::denial(stop_text(report, {}, checkpoint))};
}

// A commit that does not exist yet cannot be tagged as unverified.
bool would_go_unmarked(const PushEvaluation& evaluation) {
  return !evaluation.report.failures.empty() && evaluation.push.predicted &&
         !evaluation.push.hook_follows && goes(decide(evaluation.report));
}

}  // namespace

Gate::Gate(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
           fs::path scratch)
    : database_(database),
      policies_(policies),
      scratch_(std::move(scratch)),
      evaluator_(database, scheduler, policies, scratch_),
      audit_(database),
      recorder_(database, audit_) {}

std::vector<command::PushPlan> Gate::plan(const shell::Script& script, std::string_view text,
                                          const fs::path& cwd, const Environment& caller) {
  command::CommandLine line(script, text, cwd, caller);
  return command::plan_pushes(line, scratch_);
}

GateResult Gate::judge_command(const Event& event, const shell::Script& script,
                               const Environment& caller, ReplyClaim& claim) {
  const Pusher pusher{caller, std::string(name_of(event.host)), true, event.call_key};
  if (const auto command = command::person_only_command(script)) {
    return refuse(person_only_text(*command), event, pusher);
  }
  bool pushes = mentions_push(event.command);
  try {
    command::CommandLine line(script, event.command, event.cwd, caller);
    pushes = std::any_of(line.actions().begin(), line.actions().end(),
                         [](const command::Action& action) { return action.may_push(); });
    for (const command::Action& action : line.actions()) {
      if (!action.call || !command::may_change_remote(*action.call)) continue;
      if (const auto& repository = line.repository_of(action)) note_remotes(database_, *repository);
    }
    return judge_plans(command::plan_pushes(line, scratch_), event, pusher, claim);
  } catch (const std::exception& error) {
    return pushes ? result_on_fault(error, Checkpoint::agent) : GateResult();
  }
}

GateResult Gate::judge_plans(const std::vector<command::PushPlan>& plans, const Event& event,
                             const Pusher& pusher, ReplyClaim& claim) {
  std::vector<command::Push> pushes;
  for (const command::PushPlan& plan : plans) {
    if (plan.kind == command::PushPlan::Kind::refuse)
      return refuse(own_command_text(plan.why), event, pusher);
    if (plan.kind == command::PushPlan::Kind::judge) pushes.push_back(*plan.push);
  }
  GateResult result =
      judge(std::move(pushes), pusher, Checkpoint::agent, event.session, plans.size() == 1, claim);
  hand_over(plans, result.answer.verdict == Answer::Verdict::none);
  return result;
}

GateResult Gate::judge_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                                const fs::path& cwd, const Environment& caller, ReplyClaim& claim) {
  try {
    command::Push push = command::read_pre_push(arguments, input, cwd, caller);
    Pusher pusher{caller, "git"};
    log_and_continue("a handover was not read", [&] {
      pusher.is_agent =
          store::take_handover(database_, push.repository.location().git_dir.string());
    });
    if (push.updates.empty()) return {};
    const std::string session = push.repository.id();
    return judge({std::move(push)}, pusher, Checkpoint::git, session, true, claim);
  } catch (const std::exception& error) {
    return result_on_fault(error, Checkpoint::git);
  }
}

GateResult Gate::judge(std::vector<command::Push> pushes, const Pusher& pusher,
                       Checkpoint checkpoint, const std::string& session, bool sole,
                       ReplyClaim& claim) {
  std::vector<PushEvaluation> evaluations;
  for (std::size_t index = 0; index < pushes.size(); ++index) {
    PushEvaluation evaluation = evaluator_.evaluate(pushes[index], pusher);
    if (would_go_unmarked(evaluation)) {
      return {
          findings::Outcome::refused,
          Answer::denial(own_command_text("a scan failed (" + evaluation.report.failures[0].token +
                                          "), and allow_on_error must tag a commit that exists"))};
    }
    // If one push stops the line, the others do not happen and leave no record.
    const bool stops = !goes(decide(evaluation.report));
    if (stops) evaluations.clear();
    for (command::Push& inner : submodule_pushes(evaluation, pusher.environment)) {
      pushes.push_back(std::move(inner));
    }
    evaluations.push_back(std::move(evaluation));
    if (stops) break;
  }

  GateResult whole;
  const bool awaited = evaluations.empty() || claim.take();
  for (PushEvaluation& evaluation : evaluations) {
    GateResult result{findings::Outcome::pending, Answer::denial(late_text(true))};
    if (awaited) {
      result = recorder_.conclude(evaluation, pusher, checkpoint, session, sole);
    } else {
      audit_.record(evaluation.push.repository, *evaluation.policy,
                    audit_events(evaluation, pusher, findings::Outcome::pending));
    }
    whole.outcome = std::max(whole.outcome, result.outcome);
    whole.answer.merge(result.answer);
  }
  return whole;
}

GateResult Gate::refuse(const std::string& text, const Event& event, const Pusher& pusher) {
  log_and_continue("a refusal was not recorded", [&] {
    if (const auto repository = git::Repository::open(event.cwd, pusher.environment)) {
      const auto policy = policies_.load(repository->location(), pusher.environment);
      audit_.record(*repository, *policy,
                    {json::object{{"event", "REFUSED"},
                                  {"tool", "gate"},
                                  {"message", safe_detail(text)},
                                  {"host", pusher.host}}});
    }
  });
  return {findings::Outcome::refused, Answer::denial(text)};
}

void Gate::hand_over(const std::vector<command::PushPlan>& plans, bool line_runs) {
  // Git's hook will also see the line's judged pushes, and cannot tell which is which.
  std::map<std::string, int> pushes;
  std::set<std::string> left;
  for (const command::PushPlan& plan : plans) {
    const std::string git_dir = plan.push->repository.location().git_dir.string();
    pushes[git_dir] += plan.times;
    if (line_runs && plan.kind == command::PushPlan::Kind::leave_to_hook) left.insert(git_dir);
  }
  log_and_continue("a handover was not saved", [&] {
    for (const auto& [git_dir, count] : pushes) {
      store::set_handovers(database_, git_dir, left.contains(git_dir) ? count : 0);
    }
  });
}

}  // namespace gated::gate
