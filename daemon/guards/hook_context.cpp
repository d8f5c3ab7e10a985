#include "guards/hook_context.hpp"

#include "support/text.hpp"

namespace gated::guards {

command::ToolFiles HookContext::files() const {
  command::ToolFiles files = command::files_of(script, folder());
  files.read.insert(files.read.end(), event.reads.begin(), event.reads.end());
  for (const FileChange& change : event.changes) files.written.push_back(change.path);
  return files;
}

std::vector<FileChange> HookContext::changes() const {
  std::vector<FileChange> changes = command::changes_of(script, folder());
  changes.insert(changes.begin(), event.changes.begin(), event.changes.end());
  return changes;
}

bool HookContext::matches(const policy::PathGlobs& globs, const fs::path& file) const {
  return !globs.empty() && globs.matches(file, project(), environment.get("HOME"));
}

bool HookContext::is_tool(const policy::WordGlobs& tools) const {
  return tools.matches(name_of(event.tool)) || tools.matches(event.tool_name) ||
         tools.matches(claude_name_of_tool(event));
}

std::string HookContext::shown(const fs::path& file) const {
  const fs::path relative = file.lexically_relative(project());
  return one_line((relative.empty() || *relative.begin() == ".." ? file : relative).native());
}

std::string_view claude_name_of_tool(const Event& event) {
  if (event.host == Host::claude || event.tool == Event::Tool::other) return event.tool_name;
  if (event.tool == Event::Tool::shell) return "Bash";
  if (event.tool == Event::Tool::read) return "Read";
  return event.changes.empty() || event.changes.front().content ? "Write" : "Edit";
}

}  // namespace gated::guards
