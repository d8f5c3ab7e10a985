#include "command/push_detection.hpp"
#include "command/push_plan.hpp"
#include "findings/survey.hpp"
#include "gate/audit_events.hpp"
#include "gate/range_check.hpp"
#include "gate/target.hpp"
#include "secrets/redact.hpp"
#include "server/control/control.hpp"

namespace gated::server {
namespace {

json::object review_json(const scan::ReviewSummary& review) {
  constexpr std::string_view states[] = {"off", "not_reached", "finished", "unfinished"};
  json::object object = store::usage_json(review.usage);
  object["state"] = states[static_cast<int>(review.state)];
  object["reviewer"] = text_or_null(review.reviewer);
  return object;
}

// Git names the repository to its hooks, and it need not lie around their folder.
git::Repository repository_being_committed(const ControlCall& call) {
  std::vector<std::string> options;
  if (const std::string_view folder = call.environment.get("GIT_DIR"); !folder.empty())
    options.push_back("--git-dir=" + std::string(folder));
  if (const std::string_view folder = call.environment.get("GIT_WORK_TREE"); !folder.empty())
    options.push_back("--work-tree=" + std::string(folder));
  auto named =
      options.empty() ? std::nullopt : git::Repository::open(call.cwd, call.environment, options);
  return named ? std::move(*named) : call.repository();
}

json::value control_check(const ControlCall& call) {
  gate::Pusher pusher{.environment = call.environment,
                      .allows_new_suppressions = flag_at(call.parameters, "allow_new_suppressions"),
                      .lifts_max_files = flag_at(call.parameters, "no_max_files"),
                      .trusts_base = flag_at(call.parameters, "trust_base"),
                      .departure = call.departure};
  if (find_at(call.parameters, "model_review") != nullptr)
    pusher.review = flag_at(call.parameters, "model_review");
  using Scope = gate::Check::Scope;
  const std::string scope = text_at(call.parameters, "scope");
  const gate::Check wanted{scope == "all"      ? Scope::all
                           : scope == "staged" ? Scope::staged
                                               : Scope::range,
                           text_at(call.parameters, "base"), text_at(call.parameters, "head")};
  const git::Repository repository =
      wanted.scope == Scope::staged ? repository_being_committed(call) : call.repository();
  pusher.team_wait->is_patient = wanted.scope != Scope::staged;
  Engine& engine = call.engine;
  const auto head = wanted.scope == Scope::all ? repository.resolve("HEAD") : std::nullopt;
  const gate::Checked checked = gate::Checker(engine.database, engine.gate.evaluator(),
                                              engine.policies, engine.workspace.path())
                                    .check(repository, wanted, std::move(pusher));
  const findings::Report& report = checked.report;
  // A CI job may end with this reply.
  engine.scheduler.team().finish_sending();
  findings::note_sightings(engine.database, repository.id(), report);
  // An old tree, or one that was left half read, does not say where the repository stands.
  if (head == checked.head && !(call.departure && *call.departure))
    findings::note_survey(engine.database, repository.id(), report, checked.head);
  std::vector<std::string> missing = report.missing;
  missing.insert(missing.end(), report.missing_paid.begin(), report.missing_paid.end());
  json::object skipped;
  for (const auto& [reason, count] : report.skipped) skipped[reason] = count;
  return json::object{
      {"outcome", findings::name_of(findings::decide(report))},
      {"findings", json_list(report.findings, gate::finding_json)},
      {"failures", json_list(report.failures, gate::incomplete_scan_json)},
      {"partial", json_list(report.partials, gate::incomplete_scan_json)},
      {"uncovered", json_list(report.unscanned.empty() ? report.uncovered : report.unscanned,
                              gate::uncovered_json)},
      {"scanners", json_texts(report.scanners)},
      {"missing_scanners", json_texts(missing)},
      {"missing_paid_scanners", json_texts(report.missing_paid)},
      {"skipped", skipped},
      {"scanned", report.scanned},
      {"cached", report.cached},
      {"scope", wanted.scope == Scope::range ? "range" : scope},
      {"head", text_or_null(checked.head)},
      {"base", text_or_null(checked.base)},
      {"model_review", review_json(report.review)},
      {"team_cache", checked.policy ? team_cache_status(call, *checked.policy) : json::value()}};
}

json::object explain_push(const ControlCall& call, const command::Push& push) {
  const auto policy = call.engine.policies.load(push.repository.location(), call.environment);
  const auto outgoing = call.engine.gate.evaluator().outgoing(
      push.repository, gate::range_of(call.engine.database, push));
  json::array refs;
  for (const git::Update& update : push.updates) {
    refs.push_back(json::object{{"name", redact(update.name)}, {"id", update.id}});
  }
  json::array files;
  for (const git::TouchedFile& file : outgoing->files) {
    files.push_back(json::object{{"path", redact(file.tip.path)},
                                 {"blob", file.tip.id},
                                 {"new", file.published.empty()},
                                 {"ignored", policy->ignored.matches(file.tip.path)}});
  }
  json::array objects;
  for (const git::Object& object : outgoing->objects) {
    objects.push_back(json::object{{"id", object.id}, {"path", redact(object.path)}});
  }
  return {{"remote", push.target},
          {"refs", refs},
          {"predicted", push.predicted},
          {"with_submodules", push.with_submodules},
          {"commits", json_texts(outgoing->commits)},
          {"files", files},
          {"objects", objects}};
}

json::value control_explain(const ControlCall& call) {
  const std::string line = text_at(call.parameters, "command");
  const shell::Script script =
      shell::read_script(line, {call.cwd, std::string(call.environment.get("HOME"))});
  std::vector<command::PushPlan> plans;
  if (const auto command = command::person_only_command(script)) {
    plans.push_back({command::PushPlan::Kind::refuse, "only a person may run `" + *command + "`"});
  } else if (command::needs_gate(script, line, call.environment)) {
    command::CommandLine parsed(script, line, call.cwd, call.environment);
    plans = command::plan_pushes(parsed, call.engine.workspace.path());
  }
  json::array pushes;
  for (const command::PushPlan& plan : plans) {
    const bool judged = plan.kind == command::PushPlan::Kind::judge;
    json::object entry =
        judged ? explain_push(call, *plan.push) : json::object{{"reason", plan.why}};
    entry["action"] = judged ? "scan" : plan.push ? "leave_to_hook" : "refuse";
    if (plan.push) entry["repository"] = plan.push->repository.location().root().string();
    pushes.push_back(std::move(entry));
  }
  return json::object{{"pushes", pushes}};
}

}  // namespace

std::vector<Control> push_controls() {
  return {{"check", control_check}, {"explain", control_explain}};
}

}  // namespace gated::server
