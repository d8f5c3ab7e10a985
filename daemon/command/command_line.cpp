#include "command/command_line.hpp"

#include <algorithm>
#include <span>

#include "command/aliases.hpp"
#include "command/other_tools.hpp"
#include "command/push_detection.hpp"
#include "common/fallback.hpp"
#include "git/jujutsu.hpp"
#include "secrets/redact.hpp"
#include "shell/programs.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

constexpr int deepest_alias = 10;
constexpr std::size_t most_nested_actions = 100'000;

std::string as_shell_words(std::span<const shell::Word> words) {
  std::string text;
  for (const shell::Word& word : words) {
    text +=
        word.known && !contains(word.text, "\x01") ? " " + shell_quoted(word.text) : " $unknown";
  }
  return text;
}

// The call, with another command of git's in place of its alias.
shell::SimpleCommand with_git_words(const Action& action, std::vector<shell::Word> words) {
  shell::SimpleCommand command = action.command;
  command.words.resize(command.words.size() - action.call->arguments.size() - 1);
  command.words.insert(command.words.end(), words.begin(), words.end());
  command.words.insert(command.words.end(), action.call->arguments.begin(),
                       action.call->arguments.end());
  return command;
}

// Where the command works, after jj's -R or the like.
std::optional<fs::path> folder_of_tool(const shell::SimpleCommand& command) {
  std::optional<shell::Word> given;
  if (const auto jj = shell::as_jj_call(command)) given = jj->repository;
  for (const char* program : {"gt", "sl"}) {
    if (const auto call = as_verb_call(command, program)) given = call->folder;
  }
  if (!given) return command.cwd;
  if (!given->known || given->glob) return std::nullopt;
  if (given->text.starts_with('/') || given->text.starts_with(shell::top_level_mark))
    return given->text;
  return command.cwd ? std::optional(*command.cwd / given->text) : std::nullopt;
}

// A script may mention jj for those who use it, and still be run in a plain git repository.
bool may_push_in_workspace(const std::string& line, const fs::path& file, const fs::path& cwd,
                           const Environment& caller) {
  if (git::jj::workspace_around(cwd) || git::jj::workspace_around(file)) return true;
  const shell::Script script = shell::read_script(
      line, {.cwd = cwd, .home = std::string(caller.get("HOME")), .as_written = false});
  return std::ranges::any_of(script.commands, [&](const shell::SimpleCommand& command) {
    if (command.program() != "jj" || !is_tool_push(command, line)) return false;
    const std::optional<fs::path> folder = folder_of_tool(command);
    if (folder && !contains(folder->native(), "\x01"))
      return git::jj::workspace_around(*folder).has_value();
    return !git::locate(cwd);
  });
}

// A command line that does what the command's shell script does, if that may push.
std::optional<std::string> code_of_pushing_script(const shell::SimpleCommand& command,
                                                  const Environment& caller) {
  const auto script = unwatched_script(command, caller);
  if (!script || !command.cwd) return std::nullopt;
  const auto words = std::span(command.words).subspan(script->word);
  std::string line = "bash -c " + shell_quoted(script->code) + as_shell_words(words);
  const fs::path& cwd = *command.cwd;
  if (!script->hooks_off && !may_push_in_workspace(line, cwd / words.front().text, cwd, caller))
    return std::nullopt;
  return line;
}

}  // namespace

std::string quoted_name(const Action& action) {
  const std::string name = action.call                    ? "git " + action.call->subcommand.text
                           : action.command.words.empty() ? ">"
                                                          : action.command.words.front().text;
  return "`" + safe_detail(name, 60) + "`";
}

bool finds_things_as_they_are(const CommandLine& line, const Action& action,
                              const fs::path& folder) {
  std::error_code error;
  // After a failed `cd`, the command runs elsewhere.
  return fs::is_directory(folder, error) &&
         std::all_of(line.actions().data(), &action,
                     [](const Action& earlier) { return earlier.kind == Action::Kind::reads; });
}

bool writes_under(const shell::SimpleCommand& command, const fs::path& worktree) {
  return std::ranges::any_of(command.writes, [&](const shell::Word& file) {
    if (!file.known || !command.cwd) return true;
    std::error_code error;
    const std::string path = fs::weakly_canonical(*command.cwd / file.text, error).string();
    // Git's own settings, such as what it ignores, lie in dot files elsewhere.
    return error || path.starts_with(worktree.native() + "/") || contains(path, "/.") ||
           contains(path, "\x01");
  });
}

CommandLine::CommandLine(const shell::Script& script, std::string_view text, fs::path cwd,
                         Environment caller, Depth depth)
    : script_(script),
      text_(text),
      cwd_(std::move(cwd)),
      caller_(std::move(caller)),
      depth_(depth) {
  for (std::size_t position = 0; position < script.commands.size(); ++position) {
    add({.command = script.commands[position], .position = position}, 0);
  }
  add_hidden_push(script, text, {.command = {.cwd = cwd_}, .position = script.commands.size()}, 0);
}

void CommandLine::add_hidden_push(const shell::Script& script, std::string_view text,
                                  Action context, std::size_t first_action) {
  if (!may_hide_code(script, text)) return;
  // A git command in plain sight explains the words: `eval "$(ssh-agent)" && git stash push`.
  const bool explained =
      !script.error && std::ranges::none_of(script.opaque_code, mentions_push) &&
      std::any_of(
          actions_.begin() + static_cast<std::ptrdiff_t>(first_action), actions_.end(),
          [](const Action& action) {
            return action.kind == Action::Kind::tool_push ||
                   (action.call && mentions_word(as_shell_words(action.command.words), "push"));
          });
  if (explained) return;
  context.kind = Action::Kind::hidden_push;
  context.call.reset();
  const bool moves = std::ranges::any_of(
      script.commands, [&](const auto& command) { return command.cwd != context.command.cwd; });
  if (moves || mentions_word(text, "cd") || mentions_word(text, "pushd") || contains(text, "-C")) {
    context.command.cwd.reset();
  }
  actions_.push_back(std::move(context));
}

void CommandLine::add(Action action, int depth) {
  action.call = shell::as_git_call(action.command);
  if (!action.call && open_tool_command(action, depth)) return;
  if (is_tool_push(action.command, text_)) {
    action.kind = Action::Kind::tool_push;
  } else if (!action.call) {
    if (auto wrapped = push_behind_unknown_wrapper(action.command)) {
      action.command = std::move(*wrapped);
      return add(std::move(action), depth);
    }
    // No later checkpoint will see a push inside a script, so the script is read too.
    const auto code = depth_ == Depth::expanded && depth < deepest_alias
                          ? code_of_pushing_script(action.command, caller_)
                          : std::nullopt;
    if (code) return add_code(std::move(action), *code, depth + 1);
    action.kind = is_unknown_program_push(action.command, text_) ? Action::Kind::hidden_push
                  : shell::only_reads(action.command)            ? Action::Kind::reads
                                                                 : Action::Kind::writes;
  } else if (is_push_call(*action.call)) {
    action.kind = Action::Kind::push;
  } else if (is_hidden_push_call(*action.call, text_)) {
    action.kind = Action::Kind::hidden_push;
  } else if (shell::only_reads(*action.call)) {
    action.kind = action.command.writes.empty() ? Action::Kind::reads : Action::Kind::writes;
  } else if (const auto alias = alias_of(action)) {
    return add_alias(std::move(action), *alias, depth + 1);
  } else {
    // The line itself may define the alias.
    const bool defined_here = !shell::is_git_builtin(action.call->subcommand.text) &&
                              contains(text_, "alias." + action.call->subcommand.text) &&
                              mentions_word(text_, "push");
    action.kind = defined_here ? Action::Kind::hidden_push : Action::Kind::git;
  }
  actions_.push_back(std::move(action));
}

// Adds what an alias of jj or Graphite stands for, or the command that one of them hands on.
bool CommandLine::open_tool_command(const Action& action, int depth) {
  if (depth_ == Depth::as_written || depth > deepest_alias ||
      !may_lead_to_tool_push(action.command))
    return false;
  const auto jj = shell::as_jj_call(action.command);
  if (jj && jj->name == "util exec") {
    const bool has_dashes = !jj->arguments.empty() && jj->arguments.front().is("--");
    add_code(action, as_shell_words(std::span(jj->arguments).subspan(has_dashes ? 1 : 0)),
             depth + 1);
    return true;
  }
  const VerbCall gt = as_verb_call(action.command, "gt").value_or(VerbCall());
  const auto index = static_cast<std::ptrdiff_t>(jj ? jj->name_index : gt.verb_index);
  Action opened = action;
  std::vector<shell::Word>& words = opened.command.words;
  if (!jj && words[gt.verb_index].is("push")) {
    opened.command.cwd = folder_of_tool(action.command);
    words.erase(words.begin() + 1, words.begin() + index);
    words.front() = {"git"};
  } else {
    const std::vector<shell::Word> meaning =
        jj ? jj_alias(jj->name, folder_of(action).value_or(cwd_), caller_)
           : graphite_alias(words[gt.verb_index].text, caller_);
    if (meaning.empty()) return false;
    words.insert(words.erase(words.begin() + index), meaning.begin(), meaning.end());
  }
  add(std::move(opened), depth + 1);
  return true;
}

void CommandLine::add_alias(Action action, const std::string& definition, int depth) {
  // Git refuses an alias loop, and a shell alias that calls itself never gets to a push.
  if (depth > deepest_alias) return;
  const std::string home(caller_.get("HOME"));
  if (!definition.starts_with('!')) {
    const shell::Script parsed = shell::read_script("git " + definition, {cwd_, home});
    if (parsed.commands.empty()) return;
    const std::vector<shell::Word>& words = parsed.commands.back().words;
    action.command = with_git_words(action, {words.begin() + 1, words.end()});
    return add(std::move(action), depth);
  }
  const std::optional<git::Repository>& repository = repository_of(action);
  action.command.cwd =
      repository ? std::optional(repository->location().root()) : folder_of(action);
  const std::string code = definition.substr(1) + as_shell_words(action.call->arguments);
  add_code(std::move(action), code, depth);
}

void CommandLine::add_code(Action action, const std::string& code, int depth) {
  if (actions_.size() > most_nested_actions)
    throw Error("too_complex", "it runs too many commands");
  const shell::Script inner = shell::read_script(
      code, {action.command.cwd, std::string(caller_.get("HOME")), action.command.as_written});
  const std::size_t first_action = actions_.size();
  for (shell::SimpleCommand command : inner.commands) {
    command.environment.insert(command.environment.begin(), action.command.environment.begin(),
                               action.command.environment.end());
    // Git hands its -c settings on to the commands of an alias.
    if (action.call && shell::as_git_call(command)) {
      for (const shell::Assignment& setting : action.call->config) {
        const shell::Word word{setting.name + "=" + setting.value.text, setting.value.known};
        command.words.insert(command.words.begin() + 1, {{"-c"}, word});
      }
    }
    command.conditional = command.conditional || action.command.conditional;
    command.chain = inner.commands.size() == 1
                        ? action.command.chain
                        : -1 - command.chain - static_cast<int>(first_action);
    command.overlaps_until = action.command.overlaps_until;
    command.certain_until = command.marks_index = action.position;
    add({.command = std::move(command), .position = action.position}, depth);
  }
  add_hidden_push(inner, code, std::move(action), first_action);
}

std::optional<std::string> CommandLine::alias_of(const Action& action) {
  const shell::GitCall& call = *action.call;
  if (depth_ == Depth::as_written || !call.subcommand.known ||
      shell::is_git_builtin(call.subcommand.text) || action.command.program().starts_with("git-")) {
    return std::nullopt;
  }
  const std::string& name = call.subcommand.text;
  for (auto setting = call.config.rbegin(); setting != call.config.rend(); ++setting) {
    if (defines_git_alias(setting->name, name) && setting->value.known) return setting->value.text;
  }
  try {
    return git_alias(name, repository_of(action), cwd_, caller_);
  } catch (const Error&) {
    // Git cannot read the alias for the real command either.
  }
  return std::nullopt;
}

std::optional<fs::path> CommandLine::folder_of(const Action& action) const {
  std::optional<fs::path> folder =
      action.call ? action.call->folder : folder_of_tool(action.command);
  if (!folder || !contains(folder->native(), "\x01")) return folder;
  const auto top = action.command.marks_cwd ? git::locate(*action.command.marks_cwd) : std::nullopt;
  if (!top) return std::nullopt;
  const std::string path =
      replace_all(folder->native(), shell::top_level_mark, top->root().native());
  return contains(path, "\x01") ? std::nullopt : std::optional<fs::path>(path);
}

const std::optional<git::Repository>& CommandLine::repository_of(const Action& action) {
  const auto folder = folder_of(action);
  return open(folder.value_or(""),
              action.call ? action.call->repository_options : std::vector<std::string>());
}

const std::optional<git::Repository>& CommandLine::open(const fs::path& folder,
                                                        const std::vector<std::string>& options) {
  std::vector<std::string> key = options;
  key.push_back(folder.string());
  const auto known = repositories_.find(key);
  if (known != repositories_.end()) return known->second;
  return repositories_.emplace(key, git::Repository::open(folder, caller_, options)).first->second;
}

}  // namespace gated::command
