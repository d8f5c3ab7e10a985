#include "command/pre_push_hook.hpp"

#include <algorithm>

#include "command/push_detection.hpp"
#include "common/fallback.hpp"
#include "git/hooks.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

bool moves_git_settings(std::string_view variable) {
  return variable.starts_with("GIT_CONFIG") || is_one_of(variable, {"HOME", "XDG_CONFIG_HOME"});
}

bool names_hook_setting(std::string_view word) {
  const std::string text = lowercase(word);
  return text.starts_with("hook.") || text.starts_with("--config-env=hook.") ||
         contains(text, "hookspath");
}

bool names_hooks(std::string_view word, const std::string& folder_name) {
  if (word.ends_with(".lock")) return false;
  const std::string text = lowercase(word);
  constexpr std::string_view signs[] = {".git/",    "hookspath", "pre-push",  "husky",   "lefthook",
                                        "githooks", "gitconfig", "gate-shim", "git-path"};
  return text == ".git" || text.ends_with("/.git") ||
         (!folder_name.empty() && contains(word, folder_name)) ||
         std::any_of(std::begin(signs), std::end(signs),
                     [&](std::string_view sign) { return contains(text, sign); });
}

// `tracked_folder` is the hooks folder's name where that lies in the worktree.
bool touches_hooks(const Action& action, const std::string& tracked_folder) {
  if (action.kind == Action::Kind::reads) return false;
  const auto names = [&](const shell::Word& word) {
    return names_hooks(word.text, tracked_folder);
  };
  const shell::SimpleCommand& command = action.command;
  if (std::ranges::any_of(command.writes, names)) return true;
  if (!action.call) {
    const auto installs = [](const shell::Word& word) { return word.text.ends_with("install"); };
    return (command.cwd && contains(command.cwd->native() + "/", "/.git/")) ||
           std::ranges::any_of(command.words, names) ||
           (is_one_of(command.program(), {"gatectl", "pre-commit", "prek"}) &&
            std::ranges::any_of(command.words, installs));
  }
  const std::string& name = action.call->subcommand.text;
  const std::vector<shell::Word>& arguments = action.call->arguments;
  if (name == "config") {
    return std::ranges::any_of(arguments, [&](const shell::Word& word) {
      return names(word) || names_hook_setting(word.text) || word.text == "core" ||
             word.text.starts_with("include");
    });
  }
  // These put another repository, or other hooks, where the push will look.
  return is_one_of(name, {"init", "clone", "worktree", "lfs"}) ||
         (!tracked_folder.empty() && is_one_of(name, {"checkout", "switch", "reset", "restore",
                                                      "clean", "stash", "rm", "mv"}));
}

// Whether an option, setting or variable of the push itself may keep git from running any hook.
bool skips_hooks(const CommandLine& line, const Action& push) {
  const std::vector<std::string>& variables = line.script().variables_touched;
  if (push.command.clears_environment || std::ranges::any_of(variables, moves_git_settings) ||
      std::ranges::any_of(push.command.environment, moves_git_settings, &shell::Assignment::name)) {
    return true;
  }
  const std::vector<shell::Word>& words = push.command.words;
  const auto turns_off = [](const shell::Word& word) {
    return word.text.starts_with("--no-veri") || names_hook_setting(word.text);
  };
  const bool unreadable =
      push.kind == Action::Kind::hidden_push ||
      std::ranges::any_of(words, [](const shell::Word& word) { return !word.known; });
  if (unreadable &&
      (contains(line.text(), "no-veri") || contains(lowercase(line.text()), "hookspath") ||
       contains(line.text(), "-c hook."))) {
    return true;
  }
  if (push.kind == Action::Kind::hidden_push &&
      (mentions_word(line.text(), "jj") || mentions_word(line.text(), "sl"))) {
    return true;
  }
  if (std::ranges::any_of(words, turns_off)) return true;
  return push.call && (push.call->obscured ||
                       is_one_of(push.call->subcommand.text, {"send-pack", "http-push", "svn", "p4",
                                                              "submodule", "for-each-repo"}));
}

bool skips_managed_hooks(const CommandLine& line, const Action& push) {
  // What code that cannot be read gets is not known. An inherited variable needs no export.
  return stops_hook_manager(push.command, line.caller()) ||
         std::ranges::any_of(line.script().variables_touched, [&](const std::string& name) {
           return stops_hook_manager(name, std::nullopt) &&
                  (push.kind == Action::Kind::hidden_push || !line.caller().get(name).empty());
         });
}

// Another git than the one that was asked may be too old for hooks in the settings.
bool may_run_another_git(const CommandLine& line, const Action& push) {
  return (push.call && contains(push.command.words.front().text, "/")) ||
         std::ranges::count(line.script().variables_touched, "PATH") > 0;
}

}  // namespace

std::optional<std::string> why_unseen_change_may_ride(const Simulation& simulation,
                                                      const CommandLine& line, const Action& push) {
  if (simulation.follows_unknown_program() &&
      (skips_hooks(line, push) || skips_managed_hooks(line, push))) {
    return "a program or commit hook runs first, and the push skips git's hook";
  }
  if (simulation.prediction().hook_may_stage())
    return "a commit hook may change what is committed, and no pre-push hook of gated's is sure to "
           "follow";
  return std::nullopt;
}

bool hook_will_run(const CommandLine& line, const Action& push, const git::Repository& repository) {
  if (skips_hooks(line, push)) return false;
  const git::OurHooks hooks = git::our_pre_push_hooks(repository);
  const bool in_settings = hooks.in_settings && !may_run_another_git(line, push);
  if (!in_settings && (!hooks.in_folder || (hooks.managed && skips_managed_hooks(line, push))))
    return false;
  const git::Location& location = repository.location();
  const fs::path folder = git::hooks_folder(repository);
  std::string tracked_folder;
  if (!in_settings && !folder.native().starts_with(location.common_dir.native()) &&
      folder.native().starts_with(location.root().native() + "/")) {
    tracked_folder = folder.lexically_relative(location.root()).begin()->string();
  }
  const std::size_t last = std::max(push.position, push.command.overlaps_until);
  return std::ranges::none_of(line.actions(), [&](const Action& action) {
    return action.position <= last && action.kind != Action::Kind::push &&
           touches_hooks(action, tracked_folder);
  });
}

}  // namespace gated::command
