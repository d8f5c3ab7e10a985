#include "gate/gate.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "command/other_tools.hpp"
#include "command/push_detection.hpp"
#include "command/push_plan.hpp"
#include "common/fallback.hpp"
#include "core/log.hpp"
#include "gate/audit_events.hpp"
#include "gate/branches.hpp"
#include "gate/person_wording.hpp"
#include "gate/target.hpp"
#include "gate/upload.hpp"
#include "secrets/redact.hpp"
#include "store/pushes.hpp"
#include "support/digest.hpp"

namespace gated::gate {
namespace {

using command::PushPlan;
using findings::Outcome;

// A commit that does not exist yet cannot be tagged as unverified.
bool would_go_unmarked(const PushEvaluation& evaluation) {
  return !evaluation.report.failures.empty() && evaluation.push.predicted &&
         !evaluation.push.hook_follows && goes(decide(evaluation.report));
}

// Callers that name no session are told apart by their folders.
std::string author_of(const Event& event) {
  return digest_of({std::string(name_of(event.host)),
                    event.session.empty() ? event.cwd.native() : event.session, event.agent});
}

bool depends_on_guessed_folder(const Event& event, const Environment& caller) {
  if (!event.cwd_is_guess) return false;
  const shell::Script script =
      shell::read_script(event.command, {{}, std::string(caller.get("HOME"))});
  return std::ranges::any_of(script.commands, [&](const shell::SimpleCommand& command) {
    if (!command.cwd && command::is_tool_push(command, event.command)) return true;
    const auto call = shell::as_git_call(command);
    return call && !call->folder;
  });
}

Pusher::Kind who_pushes(store::Database& database, const git::Location& location) {
  Pusher::Kind kind = Pusher::Kind::unknown;
  log_and_continue("a handover was not read", [&] {
    kind = store::take_handover(database, location.git_dir) ? Pusher::Kind::agent
                                                            : Pusher::Kind::person;
  });
  return kind;
}

}  // namespace

bool Decision::stops() const {
  return refusal || fault || (!evaluations.empty() && !goes(decide(evaluations.back().report)));
}

Gate::Gate(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
           findings::GivenAdvice& advice, fs::path scratch)
    : database_(database),
      policies_(policies),
      scratch_(std::move(scratch)),
      evaluator_(database, scheduler, policies),
      audit_(database),
      recorder_(database, audit_, advice) {}

Decision Gate::decide_command(const Event& event, const shell::Script& script,
                              const Environment& caller) {
  Decision decision{.pusher = {caller, std::string(name_of(event.host)), Pusher::Kind::agent,
                               event.call_key, author_of(event)},
                    .cwd = event.cwd,
                    .session = event.session};
  if (const auto command = command::person_only_command(script)) {
    decision.refusal = person_only_text(*command);
    decision.for_person = person_only_notice(*command);
    return decision;
  }
  bool may_push = event.upload || mentions_push(event.command);
  try {
    if (event.upload) {
      evaluate({push_for(*event.upload, event.cwd, caller, scratch_)}, decision);
      return decision;
    }
    command::CommandLine line(script, event.command, event.cwd, caller);
    may_push = std::ranges::any_of(line.actions(), &command::Action::may_push);
    if (may_push && depends_on_guessed_folder(event, caller)) {
      decision.refusal = name_the_folder_text();
      return decision;
    }
    for (const command::Action& action : line.actions()) {
      if (!action.call || !command::may_change_remote(*action.call)) continue;
      if (const auto& repository = line.repository_of(action)) note_remotes(database_, *repository);
    }
    decision.plans = command::plan_pushes(line, scratch_);
    std::vector<command::Push> pushes;
    for (const PushPlan& plan : decision.plans) {
      if (plan.kind == PushPlan::Kind::judge) pushes.push_back(*plan.push);
      if (plan.kind != PushPlan::Kind::refuse) continue;
      decision.refusal = own_command_text(plan.why, plan.by_jj);
      return decision;
    }
    evaluate(std::move(pushes), decision);
  } catch (const std::exception& error) {
    if (may_push) decision.fault = gate_failure(error);
  }
  return decision;
}

Decision Gate::decide_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                               const fs::path& cwd, const Environment& caller) {
  Decision decision{.pusher = {caller, "git"}, .checkpoint = Checkpoint::git, .cwd = cwd};
  try {
    command::Push push = command::read_pre_push(arguments, input, cwd, caller);
    decision.pusher.kind = who_pushes(database_, push.repository.location());
    decision.session = push.repository.id();
    if (!push.updates.empty()) evaluate({std::move(push)}, decision);
  } catch (const std::exception& error) {
    decision.fault = gate_failure(error);
  }
  return decision;
}

void Gate::evaluate(std::vector<command::Push> pushes, Decision& decision) {
  for (std::size_t index = 0; index < pushes.size() && !decision.stops(); ++index) {
    follow_branches(database_, pushes[index]);
    PushEvaluation evaluation = evaluator_.evaluate(pushes[index], decision.pusher);
    if (would_go_unmarked(evaluation)) {
      decision.refusal = own_command_text("a scan failed (" + evaluation.report.failures[0].token +
                                          "), and allow_on_error must tag a commit that exists");
    }
    // If one push stops the line, the others do not happen and leave no record.
    if (!goes(decide(evaluation.report))) decision.evaluations.clear();
    for (command::Push& inner : submodule_pushes(evaluation, decision.pusher.environment))
      pushes.push_back(std::move(inner));
    decision.evaluations.push_back(std::move(evaluation));
  }
}

GateResult Gate::record(Decision& decision, ReplyClaim& claim, bool daemon_stays) {
  if (decision.fault) return report_fault(decision, *decision.fault);
  if (decision.refusal) return refuse(decision, *decision.refusal);
  try {
    return decision.has_push() ? record_pushes(decision, claim, daemon_stays) : GateResult();
  } catch (const std::exception& error) {
    return report_fault(decision, gate_failure(error));
  }
}

GateResult Gate::record_pushes(Decision& decision, ReplyClaim& claim, bool daemon_stays) {
  const bool awaited = claim.take();
  if (!hand_over(decision.plans, awaited && !decision.stops(), daemon_stays)) {
    return refuse(decision,
                  own_command_text("git's hook could not be told to expect it (store_failed)"));
  }
  GateResult whole;
  for (PushEvaluation& evaluation : decision.evaluations) {
    GateResult result{Outcome::pending, Answer::denial(late_text(true))};
    if (awaited) {
      result = recorder_.conclude(evaluation, decision.pusher, decision.checkpoint,
                                  decision.session, decision.plans.size() == 1);
      tell_person(decision, evaluation.push.repository.id(), result.for_person);
      result.answer.merge(recorder_.word_on_lapsed_entries(evaluation, decision.session));
    } else {
      audit_.record(evaluation.push.repository, *evaluation.policy,
                    audit_events(evaluation, decision.pusher, Outcome::pending));
    }
    whole.outcome = std::max(whole.outcome, result.outcome);
    whole.answer.merge(result.answer);
  }
  return whole;
}

GateResult Gate::refuse(const Decision& decision, const std::string& text) {
  record_event(decision, {{"event", "REFUSED"}, {"message", safe_detail(text)}});
  if (!decision.for_person.empty()) tell_person(decision, "", decision.for_person);
  return {Outcome::refused, Answer::denial(text)};
}

GateResult Gate::report_fault(const Decision& decision, const findings::IncompleteScan& fault) {
  log_line(fault.detail);
  record_event(decision, {{"event", "ERROR"},
                          {"message", fault.token + ": " + fault.detail},
                          {"reason", fault.token},
                          {"detail", fault.detail}});
  const findings::Report report{.failures = {fault}};
  const Situation situation{.checkpoint = decision.checkpoint, .may_allow_errors = false};
  const std::optional<git::Location> location = git::locate(decision.cwd);
  tell_person(decision, location ? location->common_dir.string() : "",
              stop_notice(report, situation));
  return {Outcome::inconclusive, Answer::denial(stop_text(report, situation))};
}

void Gate::tell_person(const Decision& decision, std::string repository, std::string text) {
  const bool from_git = decision.checkpoint == Checkpoint::git;
  notices_.post(
      {.repository = std::move(repository),
       .session = from_git ? "" : Notices::session_of(decision.pusher.host, decision.session),
       .text = std::move(text),
       .maybe_by_person = !decision.pusher.is_agent()});
}

void Gate::record_event(const Decision& decision, json::object event) {
  event["tool"] = "gate";
  event["host"] = decision.pusher.host;
  log_and_continue("an event was not recorded", [&] {
    const Environment& caller = decision.pusher.environment;
    const auto plan = std::ranges::find_if(
        decision.plans, [](const PushPlan& one) { return one.push.has_value(); });
    const auto repository = plan != decision.plans.end()
                                ? plan->push->repository
                                : git::Repository::open(decision.cwd, caller);
    if (repository) {
      audit_.record(*repository, *policies_.load(repository->location(), caller),
                    std::vector<json::object>(1, event));
    }
  });
}

// False if git's hook would take a push that is left to it for a person's.
bool Gate::hand_over(const std::vector<PushPlan>& plans, bool line_runs, bool daemon_stays) {
  // Git's hook will also see the line's judged pushes, and cannot tell which is which.
  std::map<std::string, int> pushes;
  std::set<std::string> left;
  for (const PushPlan& plan : plans) {
    const std::string git_dir = plan.push->repository.location().git_dir.string();
    pushes[git_dir] += plan.times;
    if (line_runs && plan.kind == PushPlan::Kind::leave_to_hook) left.insert(git_dir);
  }
  bool saved = false;
  log_and_continue("a handover was not saved", [&] {
    for (const auto& [git_dir, count] : pushes) {
      store::set_handovers(database_, git_dir, left.contains(git_dir) ? count : 0);
    }
    saved = daemon_stays || database_.is_durable();
  });
  return saved || left.empty();
}

}  // namespace gated::gate
