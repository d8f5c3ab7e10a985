#pragma once

#include <optional>
#include <string>

#include "command/tool_files.hpp"
#include "core/answer.hpp"
#include "core/event.hpp"
#include "policy/policy.hpp"
#include "shell/script.hpp"

namespace gated::guards {

// No guard reads more of a file than this.
inline constexpr std::size_t largest_guarded_file = std::size_t{16} << 20;

// All that a guard is told of one hook call.
struct HookContext {
  const Event& event;
  const Environment& environment;
  const std::optional<git::Location>& location;  // of event.cwd
  const policy::PolicyPtr& policy;
  const shell::Script& script;  // of event.command; empty unless it is a shell call
  // Hears each guard's answer as it comes, in case a later one outlasts the deadline.
  std::function<void(const Answer&)> on_answer;

  // Passes one guard's answer to `on_answer`, and gives it back.
  Answer announced(Answer answer) const {
    if (on_answer && !answer.is_silent()) on_answer(answer);
    return answer;
  }

  const policy::GuardSettings& settings() const { return policy->settings.guards; }
  // The top of the worktree, or outside one the agent's folder.
  const fs::path& project() const { return location ? location->root() : event.cwd; }

  command::WorkingFolder folder() const { return {event.cwd, project()}; }

  // What the call reads and writes, whether through a file tool or through the shell.
  command::ToolFiles files() const;
  std::vector<FileChange> changes() const;

  bool is_stop() const {
    return event.kind == Event::Kind::stop || event.kind == Event::Kind::subagent_stop;
  }
  bool matches(const policy::PathGlobs& globs, const fs::path& file) const;
  // By kind (shell, read or write), by the host's name for it, or by Claude Code's.
  bool is_tool(const policy::WordGlobs& tools) const;
  // A file's name as it is given in a reply.
  std::string shown(const fs::path& file) const;
};

// What Claude Code calls the tool; the host's own name if there is no such tool.
std::string_view claude_name_of_tool(const Event& event);

}  // namespace gated::guards
