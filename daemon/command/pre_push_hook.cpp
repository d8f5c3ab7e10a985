#include "command/pre_push_hook.hpp"

#include <algorithm>

#include "git/hooks.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

bool is_hook_variable(std::string_view name) {
  return name.starts_with("HUSKY") || name.starts_with("LEFTHOOK") ||
         name.starts_with("PRE_COMMIT") || name.starts_with("GIT_CONFIG") ||
         is_one_of(name, {"SKIP", "HOME", "XDG_CONFIG_HOME"});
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
      return names(word) || word.text == "core" || word.text.starts_with("include");
    });
  }
  // These put another repository, or other hooks, where the push will look.
  return is_one_of(name, {"init", "clone", "worktree", "lfs"}) ||
         (!tracked_folder.empty() && is_one_of(name, {"checkout", "switch", "reset", "restore",
                                                      "clean", "stash", "rm", "mv"}));
}

}  // namespace

bool skips_hook(const CommandLine& line, const Action& push) {
  const std::vector<std::string>& variables = line.script().variables_touched;
  if (push.command.clears_environment || std::ranges::any_of(variables, is_hook_variable)) {
    return true;
  }
  const std::vector<shell::Word>& words = push.command.words;
  const auto turns_off = [](const shell::Word& word) {
    return word.text.starts_with("--no-veri") || contains(lowercase(word.text), "hookspath");
  };
  const bool unreadable =
      push.kind == Action::Kind::hidden_push ||
      std::ranges::any_of(words, [](const shell::Word& word) { return !word.known; });
  if (unreadable &&
      (contains(line.text(), "no-veri") || contains(lowercase(line.text()), "hookspath"))) {
    return true;
  }
  if (std::ranges::any_of(words, turns_off)) return true;
  return push.call && (push.call->obscured ||
                       is_one_of(push.call->subcommand.text, {"send-pack", "http-push", "svn", "p4",
                                                              "submodule", "for-each-repo"}));
}

bool hook_will_run(const CommandLine& line, const Action& push, const git::Repository& repository) {
  if (skips_hook(line, push) || !git::has_our_pre_push_hook(repository)) return false;
  const git::Location& location = repository.location();
  const fs::path folder = git::hooks_folder(repository);
  std::string tracked_folder;
  if (!folder.native().starts_with(location.common_dir.native()) &&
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
