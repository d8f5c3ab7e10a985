#include "hosts/adapter.hpp"
#include "hosts/tools.hpp"

namespace gated::hosts {
namespace claude {
namespace {

using Kind = Event::Kind;

std::optional<Kind> kind_of(std::string_view name) {
  if (name == "PreToolUse") return Kind::before_tool;
  if (name == "PostToolUse" || name == "PostToolUseFailure") return Kind::after_tool;
  if (name == "UserPromptSubmit") return Kind::prompt;
  if (name == "Stop") return Kind::stop;
  if (name == "SubagentStop") return Kind::subagent_stop;
  if (name == "SessionStart") return Kind::session_start;
  if (name == "SessionEnd") return Kind::session_end;
  return std::nullopt;
}

// A result also holds things that the model is not shown, such as a file as it was before an edit.
std::string shown_output(const json::value& root, const Event& event) {
  if (event.tool_failed) return text_at(root, "error");
  const json::value* response = first_of(root, {"tool_response.file.content", "tool_response"});
  if (response == nullptr || event.tool == Event::Tool::write) return {};
  if (first_of(*response, {"stdout"}) == nullptr) return texts_in(response);
  return texts_in(first_of(*response, {"stdout"}), first_of(*response, {"stderr"}));
}

void decode(Payload& payload, Event& event) {
  name_event(claude_adapter, payload, payload.has({"tool_response"}) ? "PostToolUse" : "PreToolUse",
             event);
  read_claude_envelope(payload, event);
  if (event.kind == Kind::prompt) payload.call_id = text_at(payload.root, "prompt_id");
  event.tool_failed = event.name == "PostToolUseFailure";
  if (event.kind == Kind::after_tool) event.output = shown_output(payload.root, event);
}

Channels channels(const Event& event) {
  switch (event.kind) {
    case Kind::before_tool:
      return {.deny = true, .ask = true, .context = true, .notice = true, .mask = true};
    case Kind::after_tool:
      return {.context = true, .notice = true, .mask = !event.tool_failed};
    case Kind::prompt:
      return {.deny = true, .context = true, .notice = true};
    case Kind::stop:
    case Kind::subagent_stop:
      return {.deny = true, .notice = true};
    case Kind::session_start:
      return {.context = true, .notice = true};
    default:
      return {};
  }
}

json::object& specific_output(json::object& reply, const Event& event) {
  json::value& specific = reply["hookSpecificOutput"];
  if (specific.is_null()) specific.emplace_object()["hookEventName"] = event.name;
  return specific.get_object();
}

json::object encode(const Event& event, const Answer& answer) {
  json::object reply = claude_style_reply(event, answer);
  if (event.kind == Kind::prompt && answer.verdict == Answer::Verdict::deny) {
    specific_output(reply, event)["suppressOriginalPrompt"] = true;
  }
  if (answer.mask) {
    const json::value root = payload_of(event);
    if (auto masked = with_texts_changed(first_of(root, {"tool_response"}), answer.mask)) {
      specific_output(reply, event)["updatedToolOutput"] = std::move(*masked);
    }
  }
  return reply;
}

}  // namespace
}  // namespace claude

const Adapter claude_adapter{claude::kind_of, claude::decode, claude::channels, claude::encode};

void read_claude_envelope(Payload& payload, Event& event) {
  const json::value& root = payload.root;
  event.session = text_at(root, "session_id");
  event.agent = text_at(root, "agent_id");
  event.transcript = text_at(root, "transcript_path");
  event.continued = flag_at(root, "stop_hook_active");
  payload.enter(root, {"cwd"}, event.cwd);
  if (event.kind == Event::Kind::prompt) event.prompt = text_at(root, "prompt");
  if (const json::value* message = first_of(root, {"last_assistant_message"})) {
    event.final_message = text_at(*message, "");
  }
  if (!is_tool_event(event)) return;
  payload.call_id = text_at(root, "tool_use_id");
  read_tool_call(payload, payload.required_text(root, {"tool_name"}),
                 first_of(root, {"tool_input"}), event);
}

json::object claude_style_reply(const Event& event, const Answer& answer) {
  json::object reply;
  if (answer.verdict != Answer::Verdict::none && event.kind == Event::Kind::before_tool) {
    json::object& specific = claude::specific_output(reply, event);
    specific["permissionDecision"] = answer.verdict == Answer::Verdict::ask ? "ask" : "deny";
    specific["permissionDecisionReason"] = answer.reason;
  } else if (answer.verdict != Answer::Verdict::none) {
    reply["decision"] = "block";
    reply["reason"] = answer.reason;
  }
  if (!answer.context.empty()) {
    claude::specific_output(reply, event)["additionalContext"] = answer.context;
  }
  if (!answer.notice.empty()) reply["systemMessage"] = answer.notice;
  return reply;
}

}  // namespace gated::hosts
