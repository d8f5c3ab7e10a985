#pragma once

#include <optional>
#include <string>

#include "core/event.hpp"
#include "policy/policy.hpp"
#include "shell/script.hpp"

namespace gated::guards {

// All that a guard is told of one hook call.
struct Situation {
  const Event& event;
  const Environment& environment;
  const std::optional<git::Location>& location;  // of event.cwd
  const policy::PolicyPtr& policy;
  const shell::Script& script;  // of event.command; empty unless it is a shell call

  const policy::GuardSettings& settings() const { return policy->settings.guards; }
  // The top of the worktree, or outside one the agent's folder.
  const fs::path& project() const { return location ? location->root() : event.cwd; }

  bool is_stop() const {
    return event.kind == Event::Kind::stop || event.kind == Event::Kind::subagent_stop;
  }
  bool matches(const policy::PathGlobs& globs, const fs::path& file) const;
  // By kind (shell, read or write), by the host's name for it, or by Claude Code's.
  bool is_tool(const policy::WordGlobs& tools) const;
  // A file's name as it is given in a reply.
  std::string shown(const fs::path& file) const;
};

std::string_view kind_of(Event::Tool tool);

// What Claude Code calls the tool; the host's own name if there is no such tool.
std::string_view claude_name_of_tool(const Event& event);

}  // namespace gated::guards
