#include "hosts/adapter.hpp"
#include "hosts/hosts.hpp"
#include "support/text.hpp"

namespace gated::hosts {
namespace gemini {
namespace {

using Kind = Event::Kind;

std::optional<Kind> kind_of(std::string_view name) {
  if (name == "BeforeTool") return Kind::before_tool;
  if (name == "AfterTool") return Kind::after_tool;
  if (name == "BeforeAgent") return Kind::prompt;
  if (name == "AfterAgent") return Kind::stop;
  if (name == "SessionStart") return Kind::session_start;
  if (name == "SessionEnd") return Kind::session_end;
  return std::nullopt;
}

void decode(Payload& payload, Event& event) {
  const json::value& root = payload.root;
  name_event(gemini_adapter, payload, payload.has({"tool_response"}) ? "AfterTool" : "BeforeTool",
             event);
  read_claude_envelope(payload, event);
  // There is no call id, but every hook of one event is given the same time.
  payload.call_id = text_at(root, "timestamp");
  if (event.kind == Kind::stop) event.final_message = text_at(root, "prompt_response");
  event.output = texts_in(first_of(root, {"tool_response.llmContent"}));
  event.tool_failed = payload.has({"tool_response.error"}) ||
                      (event.tool == Event::Tool::shell && contains(event.output, "\nExit Code: "));
}

// An ask would hang a headless run.
Channels channels(const Event& event) {
  switch (event.kind) {
    case Kind::before_tool:
      return {.deny = true, .notice = true, .mask = true};
    case Kind::after_tool:
      return {.context = true, .notice = true, .mask = true};
    case Kind::prompt:
      return {.deny = true, .context = true, .notice = true};
    case Kind::stop:
      return {.deny = true, .notice = true};
    case Kind::session_start:
      return {.context = true, .notice = true};
    default:
      return {};
  }
}

json::object encode(const Event& event, const Answer& given) {
  const Answer answer = masking_by_denial(event, given);
  json::object reply =
      claude_style_reply(event, {.context = answer.context, .notice = answer.notice});
  if (answer.verdict == Answer::Verdict::deny) {
    reply["decision"] = "deny";
    reply["reason"] = answer.reason;
  }
  return reply;
}

}  // namespace
}  // namespace gemini

const Adapter gemini_adapter{gemini::kind_of, gemini::decode, gemini::channels, gemini::encode};

Environment shell_environment(const Event& event, Environment caller) {
  if (event.host != Host::gemini) return caller;
  const std::int64_t index = parse_integer(caller.get("GIT_CONFIG_COUNT")).value_or(0);
  caller.set("GIT_CONFIG_KEY_" + std::to_string(index), "core.hooksPath");
  caller.set("GIT_CONFIG_VALUE_" + std::to_string(index), "/dev/null");
  caller.set("GIT_CONFIG_COUNT", std::to_string(index + 1));
  return caller;
}

}  // namespace gated::hosts
