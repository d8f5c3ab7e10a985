#include "command/push_detection.hpp"

#include <algorithm>

#include "command/other_tools.hpp"
#include "common/fallback.hpp"
#include "shell/programs.hpp"
#include "support/files.hpp"
#include "support/lru.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

constexpr std::size_t script_start_bytes = 4096;
constexpr std::size_t longest_script = 1 << 20;

bool any_word(const std::vector<shell::Word>& words,
              std::initializer_list<std::string_view> texts) {
  return std::ranges::any_of(words,
                             [&](const shell::Word& word) { return is_one_of(word.text, texts); });
}

// Gemini CLI does this, by git's settings, for every command that it runs.
bool switches_hooks_off(const shell::SimpleCommand& command, const Environment& caller) {
  return stops_hook_manager(command, caller) ||
         std::ranges::any_of(command.environment,
                             [](const shell::Assignment& variable) {
                               return variable.name.starts_with("GIT_CONFIG") &&
                                      variable.name != "GIT_CONFIG_NOSYSTEM" &&
                                      !variable.value.is("/dev/null");
                             }) ||
         std::ranges::any_of(caller.entries(), [](const std::string& entry) {
           return entry.starts_with("GIT_CONFIG_") && contains(lowercase(entry), "core.hookspath");
         });
}

std::optional<std::size_t> script_word(const shell::SimpleCommand& command) {
  if (command.words.empty()) return std::nullopt;
  if (!is_one_of(command.program(), {"sh", "bash", "dash", "zsh", "ksh", "source", "."})) {
    return contains(command.words.front().text, "/") ? std::optional<std::size_t>(0) : std::nullopt;
  }
  for (std::size_t index = 1; index < command.words.size(); ++index) {
    if (command.words[index].is("-n")) break;
    if (!command.words[index].text.starts_with('-')) return index;
  }
  return std::nullopt;
}

// Empty for another kind of program, of which only the start is read.
std::string shell_code_in(const fs::path& file, bool is_given_to_shell) {
  std::string code = read_file(file, script_start_bytes).value_or("");
  const std::string_view first_line = std::string_view(code).substr(0, code.find('\n'));
  const bool is_shell = is_given_to_shell || !code.starts_with("#!") || contains(first_line, "sh");
  if (!is_shell || code.find('\0') != code.npos) return "";
  if (code.size() == script_start_bytes) code = read_file(file, longest_script).value_or("");
  return code.find('\0') == code.npos ? code : "";
}

struct ScriptMentions {
  FileStamp stamp;
  bool push = false;
  bool jj = false;
};

// Kept, since searching a long script costs more than all else that is done for a command.
ScriptMentions mentions_in_script(const fs::path& file, bool is_given_to_shell) {
  static SharedLru<std::string, ScriptMentions> known(256);
  const std::string key = (is_given_to_shell ? "sh " : "") + file.native();
  const FileStamp stamp = stamp_of(file);
  if (const auto kept = known.get(key); kept && kept->stamp == stamp) return *kept;
  const std::string code = shell_code_in(file, is_given_to_shell);
  const ScriptMentions mentions{stamp, mentions_push(code), mentions_word(code, "jj")};
  known.put(key, mentions);
  return mentions;
}

}  // namespace

bool is_push_call(const shell::GitCall& call) {
  return call.subcommand.is("push") || call.subcommand.is("send-pack") ||
         call.subcommand.is("http-push") ||
         (call.subcommand.is("subtree") && any_word(call.arguments, {"push"}));
}

bool is_hidden_push_call(const shell::GitCall& call, std::string_view text) {
  const std::string& name = call.subcommand.text;
  if (!call.subcommand.known) return mentions_word(text, "push");
  if (name == "svn") return any_word(call.arguments, {"dcommit"});
  if (name == "p4") return any_word(call.arguments, {"submit"});
  if (name == "for-each-repo") return any_word(call.arguments, {"push"});
  if (!is_one_of(name, {"submodule", "rebase", "bisect"})) return false;
  std::string arguments;
  for (const shell::Word& word : call.arguments) arguments.append(word.text).append(" ");
  return mentions_push(arguments);
}

bool is_unknown_program_push(const shell::SimpleCommand& command, std::string_view text) {
  if (command.words.empty() || command.words.front().known) return false;
  const shell::Word& program = command.words.front();
  if (program.splits && command.words.size() == 1) return mentions_push(text);
  return any_word(command.words, {"push"}) &&
         (contains(lowercase(program.text), "git") || mentions_word(text, "git"));
}

std::optional<shell::SimpleCommand> push_behind_unknown_wrapper(
    const shell::SimpleCommand& command) {
  const auto tool = std::ranges::find_if(command.words, [](const shell::Word& word) {
    return word.known && is_one_of(word.text, {"git", "=git", "jj", "gt", "sl"});
  });
  if (tool == command.words.end() || tool == command.words.begin() ||
      is_one_of(command.program(),
                {"jj", "ssh", "docker", "podman", "kubectl", "man", "tldr", "gh", "gatectl"})) {
    return std::nullopt;
  }
  shell::SimpleCommand inner = command;
  inner.writes.clear();
  if (shell::only_reads(inner)) return std::nullopt;
  inner.words.assign(tool, command.words.end());
  if (tool->is("=git")) inner.words.front() = {"git"};
  // As arguments, `gt` and `sl` are too often something else for their short verbs to count.
  if (is_tool_push(inner, "") && any_word(inner.words, {"push", "submit", "upload"})) return inner;
  const auto call = shell::as_git_call(inner);
  return call && is_push_call(*call) ? std::optional(std::move(inner)) : std::nullopt;
}

bool may_hide_code(const shell::Script& script, std::string_view text) {
  return (script.error || !script.opaque_code.empty()) && mentions_push(text);
}

bool may_change_remote(const shell::GitCall& call) {
  return (call.subcommand.is("remote") && any_word(call.arguments, {"set-url", "rename"})) ||
         (call.subcommand.is("config") &&
          std::ranges::any_of(call.arguments,
                              [](const shell::Word& word) { return word.text.ends_with(".url"); }));
}

std::optional<UnwatchedScript> unwatched_script(const shell::SimpleCommand& command,
                                                const Environment& caller) {
  const auto index = script_word(command);
  if (!index || !command.cwd) return std::nullopt;
  const fs::path file = *command.cwd / command.words[*index].text;
  const ScriptMentions mentions = mentions_in_script(file, *index > 0);
  const bool hooks_off = mentions.push && switches_hooks_off(command, caller);
  if (!hooks_off && !(mentions.push && mentions.jj)) return std::nullopt;
  return UnwatchedScript{*index, shell_code_in(file, *index > 0), hooks_off};
}

bool stops_hook_manager(std::string_view name, std::optional<std::string_view> value) {
  if (name == "HUSKY" || name == "LEFTHOOK") return !value || is_one_of(*value, {"0", "false"});
  return is_one_of(name, {"HUSKY_SKIP_HOOKS", "LEFTHOOK_EXCLUDE", "LEFTHOOK_CONFIG", "LEFTHOOK_BIN",
                          "SKIP", "PREK_SKIP"}) &&
         value != "";
}

bool stops_hook_manager(const shell::SimpleCommand& command, const Environment& caller) {
  return std::ranges::any_of(command.environment,
                             [](const shell::Assignment& variable) {
                               return stops_hook_manager(
                                   variable.name,
                                   variable.value.known
                                       ? std::optional<std::string_view>(variable.value.text)
                                       : std::nullopt);
                             }) ||
         std::ranges::any_of(caller.entries(), [](std::string_view entry) {
           const std::size_t equals = entry.find('=');
           return stops_hook_manager(entry.substr(0, equals), entry.substr(equals + 1));
         });
}

std::optional<std::string> person_only_command(const shell::Script& script) {
  for (const shell::SimpleCommand& command : script.commands) {
    if (command.program() != "gatectl" || command.words.size() < 2) continue;
    if (any_word(command.words, {"--help", "-h"})) continue;
    const shell::Word& name = command.words[1];
    if (is_one_of(name.text, {"waive", "reset", "trust"})) return "gatectl " + name.text;
    for (const shell::Word& word : command.words) {
      const std::string flag = word.text.substr(0, word.text.find('='));
      if (is_one_of(flag, {"--no-max-files", "--review", "--trust-base"}))
        return "gatectl check " + flag;
      if (flag == "--from" && any_word(command.words, {"advisories"}))
        return "gatectl advisories update --from";
    }
  }
  return std::nullopt;
}

bool needs_gate(const shell::Script& script, std::string_view text, const Environment& caller) {
  const auto is_for_gate = [&](const shell::SimpleCommand& command) {
    const auto call = shell::as_git_call(command);
    if (!call) {
      return is_unknown_program_push(command, text) || push_behind_unknown_wrapper(command) ||
             is_tool_push(command, text) || may_lead_to_tool_push(command) ||
             unwatched_script(command, caller);
    }
    return is_push_call(*call) || is_hidden_push_call(*call, text) || may_change_remote(*call) ||
           (call->subcommand.known && !shell::is_git_builtin(call->subcommand.text));
  };
  return may_hide_code(script, text) || person_only_command(script) ||
         std::ranges::any_of(script.commands, is_for_gate);
}

}  // namespace gated::command
