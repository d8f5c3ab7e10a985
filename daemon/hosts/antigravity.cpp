#include "hosts/adapter.hpp"
#include "hosts/tools.hpp"
#include "support/text.hpp"

namespace gated::hosts {
namespace antigravity {
namespace {

using Kind = Event::Kind;

std::optional<Kind> kind_of(std::string_view name) {
  if (name == "PreToolUse") return Kind::before_tool;
  if (name == "PostToolUse") return Kind::after_tool;
  if (name == "PreInvocation") return Kind::before_model;
  if (name == "PostInvocation") return Kind::other;
  if (name == "Stop") return Kind::stop;
  if (name == "SessionStart") return Kind::session_start;
  return std::nullopt;
}

// Older builds do not name the event.
std::string_view name_by_shape(const Payload& payload) {
  if (payload.has({"terminationReason", "executionNum"})) return "Stop";
  if (payload.has({"invocationNum", "initialNumSteps"})) return "PreInvocation";
  if (payload.has({"error"})) return "PostToolUse";
  const bool about_a_tool = payload.has({"toolCall", "tool_input", "CommandLine", "command"});
  return about_a_tool || !payload.has({"conversationId"}) ? "PreToolUse" : "SessionStart";
}

void read_tool(Payload& payload, Event& event) {
  const json::value& root = payload.root;
  const json::value* call = first_of(root, {"toolCall"});
  if (call != nullptr && !call->is_object()) payload.note_wrong_type("toolCall", "an object");
  read_tool_call(payload, payload.required_text(root, {"toolCall.name", "tool_name"}),
                 first_of(root, {"toolCall.args", "tool_input"}), event);
  payload.call_id = text_at(root, "toolCall.id");
  if (payload.has({"stepIdx"})) payload.call_id += std::to_string(integer_at(root, "stepIdx"));
  event.tool_failed = !text_at(root, "error").empty();
}

// The first model call of a turn stands in for the prompt event that Antigravity lacks.
void read_invocation(Payload& payload, Event& event) {
  const std::int64_t number = integer_at(payload.root, "invocationNum");
  if (payload.has({"initialNumSteps"})) {
    payload.call_id =
        std::to_string(number) + "/" + std::to_string(integer_at(payload.root, "initialNumSteps"));
  }
  if (number != 0) return;
  event.kind = Kind::prompt;
  event.prompt = text_at(payload.root, "lastUserInput");
  // A subagent's is empty, and its transcript has no better one.
  if (payload.has({"lastUserInput"})) event.transcript.clear();
}

void read_stop(const json::value& root, Event& event) {
  event.continued = integer_at(root, "executionNum") > 0 || flag_at(root, "continuationActive");
  if (std::string message = text_at(root, "finalModelOutput"); !message.empty()) {
    event.final_message = std::move(message);
  }
  const bool by_the_model =
      is_one_of(lowercase(text_at(root, "terminationReason")), {"", "no_tool_call", "model_stop"});
  if (!by_the_model || !flag_at(root, "fullyIdle", true)) event.kind = Kind::other;
}

void decode(Payload& payload, Event& event) {
  const json::value& root = payload.root;
  name_event(antigravity_adapter, payload, name_by_shape(payload), event);
  event.session = text_at(root, "conversationId");
  event.transcript = text_at(root, "transcriptPath");
  const std::vector<std::string> workspaces = texts_at(root, "workspacePaths");
  if (!workspaces.empty()) event.cwd = payload.locate(workspaces.front(), event.cwd);
  payload.enter(root, {"cwd"}, event.cwd);
  if (is_tool_event(event)) read_tool(payload, event);
  if (event.kind == Kind::before_model) read_invocation(payload, event);
  if (event.kind == Kind::stop) read_stop(root, event);
}

// An ask is ignored in the modes that approve automatically, so it is no gate.
Channels channels(const Event& event) {
  switch (event.kind) {
    case Kind::before_tool:
    case Kind::stop:
      return {.deny = true};
    case Kind::prompt:
      return {.deny = true, .context = true};
    case Kind::before_model:
    case Kind::session_start:
      return {.context = true};
    default:
      return {};
  }
}

json::object injected_step(std::string_view step_kind, std::string_view key,
                           const std::string& text) {
  json::object step;
  step[step_kind].emplace_object()[key] = text;
  json::object reply;
  reply["injectSteps"].emplace_array().emplace_back(std::move(step));
  return reply;
}

// Each event has its own reply type, and a key from another is an error.
json::object encode(const Event& event, const Answer& answer) {
  if (answer.verdict == Answer::Verdict::none) {
    if (answer.context.empty()) return {};
    return injected_step("systemMessage", "systemMessage", answer.context);
  }
  if (event.kind == Kind::prompt) {
    json::object reply = injected_step("errorMessage", "userMessage", answer.reason);
    reply["terminationBehavior"] = "terminate";
    return reply;
  }
  return {{"decision", event.kind == Kind::stop ? "continue" : "deny"}, {"reason", answer.reason}};
}

}  // namespace
}  // namespace antigravity

const Adapter antigravity_adapter{antigravity::kind_of, antigravity::decode, antigravity::channels,
                                  antigravity::encode};

}  // namespace gated::hosts
