#include "hosts/adapter.hpp"

#include <array>

namespace gated::hosts {

const Adapter& adapter_of(Host host) {
  static constexpr std::array adapters = {&antigravity_adapter, &claude_adapter, &codex_adapter,
                                          &gemini_adapter,      &cursor_adapter, &copilot_adapter};
  return *adapters.at(static_cast<std::size_t>(host));
}

void name_event(const Adapter& adapter, const Payload& payload, std::string_view by_shape,
                Event& event) {
  event.name = first_text(payload.root, {"hook_event_name", "hookEventName"});
  if (event.name.empty()) {
    event.name = adapter.kind_of(payload.flagged_event) ? payload.flagged_event : by_shape;
  }
  event.kind = adapter.kind_of(event.name).value_or(Event::Kind::other);
}

Answer masking_by_denial(const Event& event, Answer answer) {
  if (!answer.mask) return answer;
  const std::string masked = answer.mask(event.output);
  if (masked == event.output) return answer;
  answer.verdict = Answer::Verdict::deny;
  answer.reason = "The tool did run. This is its output, with secrets masked:\n" + masked;
  if (!answer.context.empty()) answer.reason += "\n\n" + answer.context;
  answer.context.clear();
  return answer;
}

json::value payload_of(const Event& event) {
  return parse_json(event.payload).value_or(nullptr);
}

}  // namespace gated::hosts
