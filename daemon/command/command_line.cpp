#include "command/command_line.hpp"

#include <algorithm>
#include <span>

#include "command/push_detection.hpp"
#include "common/fallback.hpp"
#include "shell/programs.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

constexpr int deepest_alias = 10;
constexpr std::size_t longest_script = 1 << 20;
constexpr std::size_t most_nested_actions = 100'000;

std::string as_shell_words(std::span<const shell::Word> words) {
  std::string text;
  for (const shell::Word& word : words) {
    text +=
        word.known && !contains(word.text, "\x01") ? " " + shell_quoted(word.text) : " $unknown";
  }
  return text;
}

// A command line that does what the command's shell script does, if that may push.
std::optional<std::string> code_of_pushing_script(const shell::SimpleCommand& command,
                                                  const Environment& caller) {
  const auto index = unwatched_script(command, caller);
  if (!index || !command.cwd) return std::nullopt;
  const std::string code =
      read_file(*command.cwd / command.words[*index].text, longest_script).value_or("");
  const std::string_view first_line = std::string_view(code).substr(0, code.find('\n'));
  const bool is_shell = *index > 0 || !code.starts_with("#!") || contains(first_line, "sh");
  if (!is_shell || code.find('\0') != code.npos || !mentions_push(code)) return std::nullopt;
  return "bash -c " + shell_quoted(code) + as_shell_words(std::span(command.words).subspan(*index));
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

}  // namespace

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
      std::any_of(actions_.begin() + static_cast<std::ptrdiff_t>(first_action), actions_.end(),
                  [](const Action& action) {
                    return action.call &&
                           mentions_word(as_shell_words(action.command.words), "push");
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
  if (!action.call) {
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
  const shell::Script inner =
      shell::read_script(code, {action.command.cwd, std::string(caller_.get("HOME"))});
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
  const std::string key = "alias." + lowercase(call.subcommand.text);
  for (auto setting = call.config.rbegin(); setting != call.config.rend(); ++setting) {
    if (lowercase(setting->name) == key && setting->value.known) return setting->value.text;
  }
  try {
    // Where the repository is unknown or yet to be made, the user's own aliases still apply.
    const std::optional<git::Repository>& repository = repository_of(action);
    if (repository) return repository->config().get(key);
    const Finished found = run({.argv = {"git", "config", "--get", key},
                                .cwd = cwd_,
                                .env = git::without_redirections(caller_),
                                .keeper = false});
    if (found.ok()) return std::string(trim(found.out));
  } catch (const Error&) {
    // Git cannot read the alias for the real command either.
  }
  return std::nullopt;
}

std::optional<fs::path> CommandLine::folder_of(const Action& action) const {
  std::optional<fs::path> folder = action.call ? action.call->folder : action.command.cwd;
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
