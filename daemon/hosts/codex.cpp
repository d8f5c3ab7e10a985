#include "hosts/adapter.hpp"

namespace gated::hosts {
namespace codex {
namespace {

using Kind = Event::Kind;

std::optional<Kind> kind_of(std::string_view name) {
  return claude_adapter.kind_of(name);
}

void decode(Payload& payload, Event& event) {
  const json::value* response = first_of(payload.root, {"tool_response"});
  name_event(codex_adapter, payload, response != nullptr ? "PostToolUse" : "PreToolUse", event);
  read_claude_envelope(payload, event);
  if (event.kind == Kind::prompt) payload.call_id = text_at(payload.root, "turn_id");
  event.output = texts_in(response);
}

// Codex takes an ask for a failed hook, and runs the tool.
Channels channels(const Event& event) {
  Channels open = claude_adapter.channels(event);
  open.ask = false;
  return open;
}

// One key that Codex does not know voids the whole reply.
json::object encode(const Event& event, const Answer& answer) {
  return claude_style_reply(event, masking_by_denial(event, answer));
}

}  // namespace
}  // namespace codex

const Adapter codex_adapter{codex::kind_of, codex::decode, codex::channels, codex::encode};

}  // namespace gated::hosts
