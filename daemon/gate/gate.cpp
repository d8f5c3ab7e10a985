#include "gate/gate.hpp"

#include <algorithm>

#include "command/concern.hpp"
#include "command/reading.hpp"
#include "common/fallback.hpp"
#include "core/log.hpp"
#include "gate/events.hpp"
#include "gate/target.hpp"
#include "secrets/redact.hpp"
#include "store/pushes.hpp"
#include "support/error.hpp"

namespace gated::gate {
namespace {

Verdict verdict_on_fault(const std::exception& error, Checkpoint checkpoint) {
  log_line(error.what());
  const findings::Report report{.failures = {gate_failure(error)}};
  return {findings::Outcome::inconclusive, Answer::denial(stop_text(report, {}, checkpoint))};
}

// A commit that does not exist yet cannot be tagged as unverified.
bool would_go_unmarked(const Examination& examination) {
  return !examination.report.failures.empty() && examination.push.predicted &&
         !examination.push.hook_follows && goes(decide(examination.report));
}

}  // namespace

Gate::Gate(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
           fs::path scratch)
    : database_(database),
      policies_(policies),
      scratch_(std::move(scratch)),
      examiner_(database, scheduler, policies, scratch_),
      audit_(database),
      recorder_(database, audit_) {}

std::vector<command::Plan> Gate::plan(const shell::Script& script, std::string_view text,
                                      const fs::path& cwd, const Environment& caller) {
  command::Line line(script, text, cwd, caller);
  return command::plan_pushes(line, scratch_);
}

Verdict Gate::judge_command(const Event& event, const shell::Script& script,
                            const Environment& caller, Waiter& waiter) {
  const Pusher pusher{caller, std::string(name_of(event.host)), true, event.call_key};
  if (const auto command = command::person_only_command(script)) {
    return refuse(person_only_text(*command), event, pusher);
  }
  bool pushes = mentions_push(event.command);
  try {
    command::Line line(script, event.command, event.cwd, caller);
    pushes = std::any_of(line.actions().begin(), line.actions().end(),
                         [](const command::Action& action) { return action.may_push(); });
    for (const command::Action& action : line.actions()) {
      if (!action.call || !command::may_change_remote(*action.call)) continue;
      if (const auto& repository = line.repository_of(action)) note_remotes(database_, *repository);
    }
    return judge_plans(command::plan_pushes(line, scratch_), event, pusher, waiter);
  } catch (const std::exception& error) {
    return pushes ? verdict_on_fault(error, Checkpoint::agent) : Verdict();
  }
}

Verdict Gate::judge_plans(const std::vector<command::Plan>& plans, const Event& event,
                          const Pusher& pusher, Waiter& waiter) {
  std::vector<command::Push> pushes;
  for (const command::Plan& plan : plans) {
    if (plan.kind == command::Plan::Kind::refuse)
      return refuse(own_command_text(plan.why), event, pusher);
    if (plan.kind == command::Plan::Kind::judge) pushes.push_back(*plan.push);
  }
  Verdict verdict =
      judge(std::move(pushes), pusher, Checkpoint::agent, event.session, plans.size() == 1, waiter);
  hand_over(plans, verdict.answer.verdict == Answer::Verdict::none);
  return verdict;
}

Verdict Gate::judge_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                             const fs::path& cwd, const Environment& caller, Waiter& waiter) {
  try {
    command::Push push = command::read_pre_push(arguments, input, cwd, caller);
    Pusher pusher{caller, "git"};
    despite_faults("a handover was not read", [&] {
      pusher.is_agent =
          store::take_handover(database_, push.repository.location().git_dir.string());
    });
    if (push.updates.empty()) return {};
    const std::string session = push.repository.id();
    return judge({std::move(push)}, pusher, Checkpoint::git, session, true, waiter);
  } catch (const std::exception& error) {
    return verdict_on_fault(error, Checkpoint::git);
  }
}

Verdict Gate::judge(std::vector<command::Push> pushes, const Pusher& pusher, Checkpoint checkpoint,
                    const std::string& session, bool sole, Waiter& waiter) {
  std::vector<Examination> examinations;
  for (std::size_t index = 0; index < pushes.size(); ++index) {
    Examination examination = examiner_.examine(pushes[index], pusher);
    if (would_go_unmarked(examination)) {
      return {
          findings::Outcome::refused,
          Answer::denial(own_command_text("a scan failed (" + examination.report.failures[0].token +
                                          "), and allow_on_error must tag a commit that exists"))};
    }
    // If one push stops the line, the others do not happen and leave no record.
    const bool stops = !goes(decide(examination.report));
    if (stops) examinations.clear();
    for (command::Push& inner : submodule_pushes(examination, pusher.environment)) {
      pushes.push_back(std::move(inner));
    }
    examinations.push_back(std::move(examination));
    if (stops) break;
  }

  Verdict whole;
  const bool awaited = examinations.empty() || waiter.claim();
  for (Examination& examination : examinations) {
    Verdict verdict{findings::Outcome::pending, Answer::denial(late_text(true))};
    if (awaited) {
      verdict = recorder_.conclude(examination, pusher, checkpoint, session, sole);
    } else {
      audit_.record(examination.push.repository, *examination.policy,
                    audit_events(examination, pusher, findings::Outcome::pending));
    }
    whole.outcome = std::max(whole.outcome, verdict.outcome);
    whole.answer.merge(verdict.answer);
  }
  return whole;
}

Verdict Gate::refuse(const std::string& text, const Event& event, const Pusher& pusher) {
  despite_faults("a refusal was not recorded", [&] {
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

void Gate::hand_over(const std::vector<command::Plan>& plans, bool line_runs) {
  // Git's hook will also see the line's judged pushes, and cannot tell which is which.
  std::map<std::string, int> pushes;
  std::set<std::string> left;
  for (const command::Plan& plan : plans) {
    const std::string git_dir = plan.push->repository.location().git_dir.string();
    pushes[git_dir] += plan.times;
    if (line_runs && plan.kind == command::Plan::Kind::leave_to_hook) left.insert(git_dir);
  }
  despite_faults("a handover was not saved", [&] {
    for (const auto& [git_dir, count] : pushes) {
      store::set_handovers(database_, git_dir, left.contains(git_dir) ? count : 0);
    }
  });
}

}  // namespace gated::gate
