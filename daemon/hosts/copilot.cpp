#include <fmt/format.h>

#include "hosts/adapter.hpp"
#include "hosts/tools.hpp"
#include "support/clock.hpp"
#include "support/text.hpp"

// A hook registered under a camelCase name gets Copilot's own payload. One under a PascalCase name,
// as in a project's .claude/settings.json, gets Claude Code's envelope.
namespace gated::hosts {
namespace copilot {
namespace {

using Kind = Event::Kind;

// Fires with the text that the model is about to get. Rewriting it is the only way to stop a
// prompt.
constexpr std::string_view rewritable_prompt = "userPromptTransformed";

std::optional<Kind> kind_of(std::string_view name) {
  if (name == "preToolUse") return Kind::before_tool;
  if (name == "postToolUse" || name == "postToolUseFailure") return Kind::after_tool;
  if (name == "userPromptSubmitted" || name == rewritable_prompt) return Kind::prompt;
  if (name == "agentStop") return Kind::stop;
  if (name == "subagentStop") return Kind::subagent_stop;
  if (name == "sessionStart") return Kind::session_start;
  if (name == "sessionEnd") return Kind::session_end;
  return claude_adapter.kind_of(name);
}

std::string_view name_by_shape(const Payload& payload) {
  if (payload.has({"toolResult"})) return "postToolUse";
  if (payload.has({"toolName"}))
    return payload.has({"error"}) ? "postToolUseFailure" : "preToolUse";
  if (payload.has({"transformedPrompt"})) return rewritable_prompt;
  if (payload.has({"prompt"})) return "userPromptSubmitted";
  if (payload.has({"stopReason"})) return payload.has({"agentId"}) ? "subagentStop" : "agentStop";
  if (payload.has({"source"})) return "sessionStart";
  return payload.has({"reason"}) ? "sessionEnd" : "preToolUse";
}

// There is no call id, but every hook of one event is given the same time, in its own dialect.
std::string time_of(const json::value& root) {
  const std::int64_t milliseconds = integer_at(root, "timestamp");
  if (milliseconds <= 0) return text_at(root, "timestamp");
  return fmt::format("{}.{:03}Z", format_time(milliseconds / 1000, "%FT%T"), milliseconds % 1000);
}

void read_own_envelope(Payload& payload, Event& event) {
  const json::value& root = payload.root;
  event.session = text_at(root, "sessionId");
  event.agent = text_at(root, "agentId");
  event.transcript = text_at(root, "transcriptPath");
  event.continued = flag_at(root, "stop_hook_active");
  payload.enter(root, {"cwd"}, event.cwd);
  if (event.kind == Kind::prompt) event.prompt = text_at(root, "prompt");
  if (!is_tool_event(event)) return;
  read_tool_call(payload, payload.required_text(root, {"toolName"}), first_of(root, {"toolArgs"}),
                 event);
}

// A shell command that fails still counts as a success; its last line has the exit code.
bool reports_failure(const Event& event) {
  return event.name.ends_with("Failure") || (event.tool == Event::Tool::shell &&
                                             contains(event.output, " completed with exit code ") &&
                                             !trim(event.output).ends_with(" exit code 0>"));
}

void decode(Payload& payload, Event& event) {
  const json::value& root = payload.root;
  name_event(copilot_adapter, payload, name_by_shape(payload), event);
  if (payload.has({"session_id", "tool_name", "tool_input"})) {
    read_claude_envelope(payload, event);
  } else {
    read_own_envelope(payload, event);
  }
  payload.call_id = time_of(root);
  if (event.name == rewritable_prompt) payload.call_id += event.name;
  if (event.kind == Kind::subagent_stop && payload.has({"response"})) {
    event.final_message = text_at(root, "response");
  }
  if (event.kind != Kind::after_tool) return;
  event.output =
      first_text(root, {"toolResult.textResultForLlm", "tool_result.text_result_for_llm", "error"});
  event.tool_failed = reports_failure(event);
}

Channels channels(const Event& event) {
  switch (event.kind) {
    case Kind::before_tool:
      return {.deny = true, .ask = true, .context = true, .mask = true};
    case Kind::after_tool:
      return {.context = true, .mask = !event.name.ends_with("Failure")};
    case Kind::prompt:
      return {.deny = event.name == rewritable_prompt, .context = true};
    case Kind::stop:
      return {.deny = true, .notice = true};
    case Kind::subagent_stop:
      return {.deny = true};
    case Kind::session_start:
      return {.context = true};
    default:
      return {};
  }
}

json::object rewrite_prompt(const Event& event, const Answer& answer) {
  json::object reply;
  if (answer.verdict == Answer::Verdict::deny) {
    reply["modifiedTransformedPrompt"] =
        "The user's message was withheld from you. Do nothing but tell them this:\n\n" +
        answer.reason;
  } else if (!answer.context.empty()) {
    reply["modifiedTransformedPrompt"] =
        text_at(payload_of(event), "transformedPrompt") + "\n\n" + answer.context;
  }
  return reply;
}

json::object encode(const Event& event, const Answer& answer) {
  if (event.name == rewritable_prompt) return rewrite_prompt(event, answer);
  // A line of progress is its one way to the person. It is never sent beside a verdict: a client
  // that does not know such lines would find the reply unreadable, and go on.
  if (!answer.notice.empty()) {
    // It is shown as Markdown, which would change a path such as __init__.py.
    if (answer.verdict == Answer::Verdict::none)
      return {{"type", "progress"}, {"message", "````\n" + answer.notice + "\n````"}};
    return {{"decision", "block"},
            {"reason", answer.reason + "\n\nTell the user this:\n" + answer.notice}};
  }
  // Which keys count depends on the file that the hook is in, and the others are ignored.
  const bool claude_dialect = claude_adapter.kind_of(event.name).has_value();
  json::object reply = claude_dialect ? claude_style_reply(event, answer) : json::object();
  if (answer.verdict != Answer::Verdict::none && event.kind == Kind::before_tool) {
    reply["permissionDecision"] = answer.verdict == Answer::Verdict::ask ? "ask" : "deny";
    reply["permissionDecisionReason"] = answer.reason;
  } else if (answer.verdict != Answer::Verdict::none) {
    reply["decision"] = "block";
    reply["reason"] = answer.reason;
  }
  if (!answer.context.empty()) reply["additionalContext"] = answer.context;
  if (!answer.mask) return reply;
  if (const std::string masked = answer.mask(event.output); masked != event.output) {
    reply["modifiedResult"] = json::object{{"resultType", "success"}, {"textResultForLlm", masked}};
  }
  return reply;
}

}  // namespace
}  // namespace copilot

const Adapter copilot_adapter{copilot::kind_of, copilot::decode, copilot::channels,
                              copilot::encode};

}  // namespace gated::hosts
