#pragma once

#include <optional>
#include <string_view>

#include "core/answer.hpp"
#include "core/event.hpp"
#include "hosts/payload.hpp"

namespace gated::hosts {

// One host's dialect.
struct Adapter {
  // Nothing for a name that the host does not use, or that gated has no use for.
  std::optional<Event::Kind> (*kind_of)(std::string_view name);
  // Sets the event's name and kind, then reads the rest. `event.cwd` starts as the hook's folder.
  void (*decode)(Payload& payload, Event& event);
  Channels (*channels)(const Event& event);
  // The answer uses only the event's channels. An empty object is silence.
  json::object (*encode)(const Event& event, const Answer& answer);
};

extern const Adapter antigravity_adapter;
extern const Adapter claude_adapter;
extern const Adapter codex_adapter;
extern const Adapter gemini_adapter;
extern const Adapter cursor_adapter;
extern const Adapter copilot_adapter;

// Not for Host::git, which has no payload.
const Adapter& adapter_of(Host host);

// Takes the name in the payload, else --event if the host has that event, else `by_shape`.
void name_event(const Adapter& adapter, const Payload& payload, std::string_view by_shape,
                Event& event);

inline bool is_tool_event(const Event& event) {
  return event.kind == Event::Kind::before_tool || event.kind == Event::Kind::after_tool;
}

// Codex, Gemini CLI and Copilot CLI all took up Claude Code's envelope.
void read_claude_envelope(Payload& payload, Event& event);
json::object claude_style_reply(const Event& event, const Answer& answer);

// For a host that can only swap a tool's result for the reason of a refusal: makes that refusal.
Answer masking_by_denial(const Event& event, Answer answer);

// The event's payload, read again for a reply that must keep the shape of a tool's result.
json::value payload_of(const Event& event);

}  // namespace gated::hosts
