#include "server/control/control.hpp"

#include "common/version.hpp"
#include "gate/branches.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"

namespace gated::server {
namespace {

json::value dispatch_control(std::string_view name, const ControlCall& call) {
  for (const auto list :
       {advisory_controls, daemon_controls, decision_controls, finding_controls, guard_controls,
        policy_controls, push_controls, report_controls, scan_controls, team_cache_controls}) {
    for (const Control& control : list()) {
      if (control.name == name) return control.handler(call);
    }
  }
  throw Error("unknown_control", "the running daemon, version " + std::string(version()) +
                                     ", cannot do that; run `gatectl stop` and try again");
}

wire::Reply control_failure(const std::string& token, const char* message) {
  return {.exit_code = 1,
          .out = to_json(json::object{{"token", token}, {"message", redact(message)}})};
}

}  // namespace

git::Repository ControlCall::repository() const {
  auto found = git::Repository::open(cwd, environment);
  if (!found) {
    throw Error("no_repository", cwd.string() + " is not in a git repository; run this inside one");
  }
  return std::move(*found);
}

findings::StoredFindings ControlCall::stored_findings(const git::Repository& where) const {
  gate::follow_all_work(engine.database, where);
  return {engine.database, where.id(), *engine.policies.load(where.location(), environment)};
}

findings::StoredFindings ControlCall::stored_findings(
    const std::string& id, const std::optional<git::Repository>& where) const {
  return where ? stored_findings(*where)
               : findings::StoredFindings(engine.database, id,
                                          *engine.policies.load(std::nullopt, environment));
}

void ControlCall::require_durable_store() const {
  if (engine.database.is_durable()) return;
  throw Error("store_failed",
              "nothing was changed, as it could not be kept: " + engine.database.problem());
}

void ControlCall::record_decision(const git::Repository& where, std::string_view event,
                                  std::string_view message, json::object fields) const {
  fields.insert({{"event", event}, {"tool", "gatectl"}, {"message", message}});
  engine.gate.audit().record(where, *engine.policies.load(where.location(), environment),
                             std::vector<json::object>(1, fields));
}

wire::Reply run_control(Engine& engine, const wire::Request& request, const Environment& caller,
                        scan::Departure departure) {
  try {
    const ControlCall call{engine, parse_json(request.input).value_or(json::object()), request.cwd,
                           caller, std::move(departure)};
    return {.out =
                to_json(dispatch_control(request.args.empty() ? "" : request.args.front(), call))};
  } catch (const Error& error) {
    return control_failure(error.token(), error.what());
  } catch (const std::exception& error) {
    return control_failure("internal_error", error.what());
  }
}

}  // namespace gated::server
