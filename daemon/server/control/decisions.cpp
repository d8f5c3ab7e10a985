#include "server/control/decisions.hpp"

#include "support/error.hpp"

namespace gated::server {

void require_durable_store(const ControlCall& call) {
  if (call.engine.database.is_durable()) return;
  throw Error("store_failed",
              "nothing was changed, as it could not be kept: " + call.engine.database.problem());
}

void record_decision(const ControlCall& call, const git::Repository& repository,
                     std::string_view event, std::string_view message, json::object fields) {
  fields["event"] = event;
  fields["tool"] = "gatectl";
  fields["message"] = message;
  const auto policy = call.engine.policies.load(repository.location(), call.environment);
  call.engine.gate.audit().record(repository, *policy, std::vector<json::object>(1, fields));
}

}  // namespace gated::server
