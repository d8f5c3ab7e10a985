#include "ctl/client.hpp"

#include "common/client.hpp"
#include "support/error.hpp"

namespace gated::ctl {
namespace {

wire::Request control_request(std::string_view control, const json::object& parameters) {
  return make_request(wire::Request::Kind::control, {std::string(control)}, to_json(parameters));
}

json::value result_of(const wire::Reply& reply) {
  std::optional<json::value> result = parse_json(reply.out);
  if (!result) throw Error("daemon_failed", "the daemon's reply is not JSON; run `gatectl stop`");
  if (reply.exit_code != 0) throw Error(text_at(*result, "token"), text_at(*result, "message"));
  return std::move(*result);
}

}  // namespace

json::value ask_daemon(std::string_view control, const json::object& parameters,
                       const std::filesystem::path& cwd) {
  wire::Request request = control_request(control, parameters);
  if (!cwd.empty()) request.cwd = cwd.string();
  Client client(resolve_paths(), never);
  const auto reply = client.ask(request);
  if (!reply) throw Error("daemon_failed", client.failure() + "; run `gated` to see why");
  return result_of(*reply);
}

std::optional<json::value> ask_running_daemon(std::string_view control,
                                              const json::object& parameters) {
  wire::Request request = control_request(control, parameters);
  Client client(resolve_paths(), never);
  const auto reply = client.ask_running(request);
  if (!client.failure().empty()) throw Error("daemon_failed", client.failure());
  if (!reply || reply->kind != wire::Reply::Kind::result) return std::nullopt;
  return result_of(*reply);
}

std::string progress_from(std::string_view control) {
  try {
    return text_at(ask_running_daemon(control).value_or(nullptr), "progress");
  } catch (const Error&) {
    return "";  // the call that is waited for will report it
  }
}

}  // namespace gated::ctl
