#include "core/event.hpp"

#include <array>

namespace gated {
namespace {

constexpr std::array<std::string_view, 7> host_names = {"antigravity", "claude",  "codex", "gemini",
                                                        "cursor",      "copilot", "git"};

}  // namespace

std::optional<Host> parse_host(std::string_view name) {
  for (std::size_t index = 0; index < host_names.size(); ++index) {
    if (host_names[index] == name) return static_cast<Host>(index);
  }
  return std::nullopt;
}

std::string_view name_of(Host host) {
  return host_names.at(static_cast<std::size_t>(host));
}

std::string_view name_of(Event::Kind kind) {
  constexpr std::array<std::string_view, 11> names = {
      "before_tool",   "after_tool",    "prompt",      "before_model", "response", "stop",
      "subagent_stop", "session_start", "session_end", "pre_push",     "other"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Event::Tool tool) {
  constexpr std::array<std::string_view, 4> names = {"shell", "read", "write", "other"};
  return names.at(static_cast<std::size_t>(tool));
}

}  // namespace gated
