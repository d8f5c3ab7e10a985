#include "hosts/adapter.hpp"
#include "hosts/tools.hpp"
#include "support/text.hpp"

namespace gated::hosts {
namespace cursor {
namespace {

using Kind = Event::Kind;

std::optional<Kind> kind_of(std::string_view name) {
  if (is_one_of(name, {"beforeShellExecution", "preToolUse", "beforeReadFile"})) {
    return Kind::before_tool;
  }
  if (name == "postToolUse" || name == "afterFileEdit") return Kind::after_tool;
  if (name == "beforeSubmitPrompt") return Kind::prompt;
  if (name == "afterAgentResponse") return Kind::response;
  if (name == "stop") return Kind::stop;
  if (name == "sessionStart") return Kind::session_start;
  if (name == "sessionEnd") return Kind::session_end;
  return std::nullopt;
}

// The result is JSON in a string.
json::value output_of(const json::value& root) {
  const json::value* output = first_of(root, {"tool_output"});
  if (output == nullptr) return nullptr;
  std::optional<json::value> unpacked = parse_json(text_at(*output, ""));
  return unpacked && unpacked->is_structured() ? *unpacked : *output;
}

void read_tool(Payload& payload, Event& event) {
  const json::value& root = payload.root;
  if (event.name == "beforeShellExecution") return read_bare_command(payload, root, event);
  if (event.name == "beforeReadFile") return read_tool_call(payload, "Read", &root, event);
  if (event.name == "afterFileEdit") return read_tool_call(payload, "Write", &root, event);
  read_tool_call(payload, payload.required_text(root, {"tool_name"}),
                 first_of(root, {"tool_input"}), event);
  payload.call_id = text_at(root, "tool_use_id");
  const json::value output = output_of(root);
  event.output = texts_in(&output);
}

void decode(Payload& payload, Event& event) {
  const json::value& root = payload.root;
  name_event(cursor_adapter, payload,
             payload.has({"tool_input"}) ? "preToolUse" : "beforeShellExecution", event);
  event.session = first_text(root, {"conversation_id", "session_id"});
  const std::vector<std::string> roots = texts_at(root, "workspace_roots");
  if (!roots.empty()) event.cwd = payload.locate(roots.front(), event.cwd);
  // Cursor can send an empty `cwd`.
  event.cwd_is_guess =
      roots.size() > 1 &&
      !first_text(root, {"cwd", "tool_input.working_directory", "tool_input.cwd"}).starts_with('/');
  payload.enter(root, {"cwd"}, event.cwd);
  if (is_tool_event(event)) read_tool(payload, event);
  if (event.name == "beforeShellExecution") event.tool_name = "Shell";
  if (event.kind == Kind::prompt) event.prompt = text_at(root, "prompt");
  if (event.kind == Kind::response) event.final_message = text_at(root, "text");
  event.continued = integer_at(root, "loop_count") > 0;
  // An agent that the user stopped must not be sent back to work.
  if (event.kind == Kind::stop && is_one_of(text_at(root, "status"), {"aborted", "error"})) {
    event.kind = Kind::other;
  }
}

Channels channels(const Event& event) {
  const bool from_mcp = event.tool_name.starts_with("MCP:");
  switch (event.kind) {
    case Kind::before_tool:
      return {.deny = true, .ask = event.name == "beforeShellExecution", .mask = from_mcp};
    case Kind::after_tool:
      return {.context = event.name == "postToolUse", .mask = from_mcp};
    case Kind::prompt:
    case Kind::stop:
      return {.deny = true};
    case Kind::session_start:
      return {.context = true};
    default:
      return {};
  }
}

json::object refusal(const Event& event, const Answer& answer) {
  if (event.kind == Kind::stop) return {{"followup_message", answer.reason}};
  if (event.kind == Kind::prompt) return {{"continue", false}, {"user_message", answer.reason}};
  json::object reply{{"permission", answer.verdict == Answer::Verdict::ask ? "ask" : "deny"},
                     {"user_message", answer.reason}};
  if (event.name != "beforeReadFile") reply["agent_message"] = answer.reason;
  return reply;
}

json::object encode(const Event& event, const Answer& answer) {
  if (answer.verdict != Answer::Verdict::none) return refusal(event, answer);
  json::object reply;
  if (!answer.context.empty()) reply["additional_context"] = answer.context;
  if (!answer.mask) return reply;
  const json::value output = output_of(payload_of(event));
  if (auto masked = with_texts_changed(&output, answer.mask)) {
    reply["updated_mcp_tool_output"] = std::move(*masked);
  }
  return reply;
}

}  // namespace
}  // namespace cursor

const Adapter cursor_adapter{cursor::kind_of, cursor::decode, cursor::channels, cursor::encode};

}  // namespace gated::hosts
