#include "hosts/tools.hpp"

#include "hosts/patch.hpp"
#include "hosts/upload.hpp"
#include "support/text.hpp"

namespace gated::hosts {
namespace {

enum class Role { shell, typing, read, write, remove, patch, editor, other };

Role role_of(std::string_view tool) {
  // Antigravity may put a namespace in front; Cursor's prefix marks someone else's tool.
  if (!tool.starts_with("MCP:")) tool.remove_prefix(tool.rfind(':') + 1);
  if (is_one_of(tool, {"Bash", "bash", "Shell", "shell", "PowerShell", "powershell", "Monitor",
                       "run_command", "run_shell_command", "run_in_terminal", "exec_command",
                       "shell_command", "local_shell"})) {
    return Role::shell;
  }
  if (is_one_of(tool, {"manage_task", "send_command_input", "write_bash", "write_stdin"})) {
    return Role::typing;
  }
  if (is_one_of(tool, {"Read", "view", "view_file", "read_file", "read_many_files"})) {
    return Role::read;
  }
  if (is_one_of(tool, {"Write", "Edit", "MultiEdit", "NotebookEdit", "create", "edit", "replace",
                       "write_file", "write_to_file", "edit_file", "replace_file_content",
                       "multi_replace_file_content"})) {
    return Role::write;
  }
  if (tool == "Delete") return Role::remove;
  if (tool == "apply_patch") return Role::patch;
  return tool == "str_replace_editor" ? Role::editor : Role::other;
}

// A line for a shell, or a program and its arguments.
void read_command(Payload& payload, const json::value* command, Event& event) {
  if (command == nullptr) return;
  event.tool = Event::Tool::shell;
  const std::vector<std::string> words = texts_at(*command, "");
  if (command->is_string()) {
    event.command = text_at(*command, "");
  } else if (!command->is_array() || words.size() != command->get_array().size()) {
    payload.note_wrong_type("command", "a string or a list of strings");
  } else if (words.size() == 1) {
    event.command = words.front();
  } else {
    for (const std::string& word : words) {
      event.command.append(event.command.empty() ? "" : " ").append(shell_quoted(word));
    }
  }
}

void read_typed_input(Payload& payload, const json::value& arguments, Event& event) {
  read_command(payload, first_of(arguments, {"Input", "input", "chars"}), event);
  event.typed = event.tool == Event::Tool::shell;
}

std::optional<std::filesystem::path> file_of(const Payload& payload, const json::value& arguments,
                                             const Event& event) {
  const std::string path = first_text(arguments, {"file_path", "path", "Path", "AbsolutePath",
                                                  "TargetFile", "notebook_path", "absolute_path"});
  if (path.empty()) return std::nullopt;
  return payload.locate(path, event.cwd).lexically_normal();
}

void read_viewed_files(const Payload& payload, const json::value& arguments, Event& event) {
  event.tool = Event::Tool::read;
  if (auto file = file_of(payload, arguments, event)) event.reads.push_back(std::move(*file));
  for (const std::string_view list : {"include", "paths"}) {
    for (const std::string& path : texts_at(arguments, list)) {
      event.reads.push_back(payload.locate(path, event.cwd).lexically_normal());
    }
  }
}

void add_replacement(const json::value& edit, FileChange& change) {
  const json::value* after =
      first_of(edit, {"new_string", "new_str", "ReplacementContent", "Replacement", "new_source"});
  if (after == nullptr) return;
  change.replacements.push_back(
      {first_text(edit, {"old_string", "old_str", "TargetContent", "Target"}), text_at(*after, ""),
       flag_at(edit, "replace_all") || flag_at(edit, "AllowMultiple") ||
           flag_at(edit, "allow_multiple") || integer_at(edit, "expected_replacements") > 1});
}

void read_change(const Payload& payload, const json::value& arguments, bool deletes, Event& event) {
  event.tool = Event::Tool::write;
  const auto file = file_of(payload, arguments, event);
  if (!file) return;
  FileChange change{.path = *file, .append = flag_at(arguments, "Append"), .deletes = deletes};
  if (const json::value* content =
          first_of(arguments, {"content", "contents", "file_text", "Content", "CodeContent"})) {
    change.content = text_at(*content, "");
  }
  add_replacement(arguments, change);
  for (const std::string_view list : {"edits", "ReplacementChunks"}) {
    for (const json::value& edit : array_at(arguments, list)) add_replacement(edit, change);
  }
  event.changes.push_back(std::move(change));
}

// The patch that is a tool's whole input, or its main argument.
std::string patch_in(const json::value& arguments) {
  const std::vector<std::string> words = texts_at(arguments, "command");
  return words.empty() ? first_text(arguments, {"", "command", "input", "patch"}) : words.back();
}

void read_arguments(Payload& payload, Role role, const json::value& arguments, Event& event) {
  // Copilot gives apply_patch the name Edit in Claude Code's dialect.
  if (role == Role::write && patch_in(arguments).starts_with("*** Begin Patch")) role = Role::patch;
  if (role == Role::editor)
    role = text_at(arguments, "command") == "view" ? Role::read : Role::write;
  if (role == Role::shell || role == Role::typing) {
    if (!arguments.is_object()) payload.note_wrong_type("tool_input", "an object");
  }
  switch (role) {
    case Role::shell:
      event.tool = Event::Tool::shell;
      payload.enter(arguments,
                    {"Cwd", "dir_path", "workdir", "working_directory", "directory", "cwd"},
                    event.cwd);
      return read_command(payload, first_of(arguments, {"CommandLine", "command", "cmd"}), event);
    case Role::typing:
      return read_typed_input(payload, arguments, event);
    case Role::read:
      return read_viewed_files(payload, arguments, event);
    case Role::write:
    case Role::remove:
      return read_change(payload, arguments, role == Role::remove, event);
    case Role::patch:
      event.tool = Event::Tool::write;
      event.changes = parse_patch(patch_in(arguments), event.cwd);
      return;
    case Role::editor:
    case Role::other:
      return;
  }
}

}  // namespace

void read_tool_call(Payload& payload, std::string name, const json::value* arguments,
                    Event& event) {
  event.tool_name = std::move(name);
  if (arguments == nullptr) return;
  const Role role = event.tool_name.empty() ? Role::shell : role_of(event.tool_name);
  if (role == Role::other && event.kind != Event::Kind::before_tool) return;
  const auto unpacked = arguments->is_string() ? parse_json(text_at(*arguments, "")) : std::nullopt;
  if (role == Role::other)
    event.upload = upload_in(event.tool_name, unpacked ? *unpacked : *arguments);
  read_arguments(payload, role, unpacked ? *unpacked : *arguments, event);
  if (event.tool_name.empty() && event.command.empty()) event.tool = Event::Tool::other;
}

void read_bare_command(Payload& payload, const json::value& root, Event& event) {
  read_command(
      payload,
      first_of(root, {"toolCall.args.CommandLine", "toolCall.args.command", "tool_input.command",
                      "tool_input.CommandLine", "CommandLine", "command"}),
      event);
}

}  // namespace gated::hosts
