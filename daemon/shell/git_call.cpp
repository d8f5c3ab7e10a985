#include "shell/git_call.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::shell {
namespace {

bool is_git_reader(std::string_view subcommand) {
  return is_one_of(
      subcommand,
      {"status",        "log",         "diff",       "show",          "rev-parse",
       "rev-list",      "ls-files",    "ls-tree",    "ls-remote",     "cat-file",
       "describe",      "blame",       "annotate",   "grep",          "shortlog",
       "show-ref",      "show-branch", "name-rev",   "merge-base",    "for-each-ref",
       "diff-tree",     "diff-index",  "diff-files", "check-ignore",  "check-attr",
       "count-objects", "cherry",      "range-diff", "whatchanged",   "var",
       "version",       "help",        "verify-tag", "verify-commit", "check-ref-format"});
}

bool has_argument(const GitCall& call, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(call.arguments, [&](const Word& word) {
    return word.known && is_one_of(word.text, choices);
  });
}

std::size_t count_operands(const GitCall& call) {
  return static_cast<std::size_t>(std::ranges::count_if(
      call.arguments, [](const Word& word) { return !word.text.starts_with('-'); }));
}

bool only_lists(const GitCall& call) {
  const std::string& name = call.subcommand.text;
  const std::string first = call.arguments.empty() ? "" : call.arguments.front().text;
  if (name == "branch" || name == "tag") {
    if (has_argument(call, {"-d", "-D", "--delete", "-u", "--unset-upstream"})) return false;
    if (first.starts_with("--set-upstream")) return false;
    return count_operands(call) == 0 ||
           has_argument(call, {"-l", "--list", "--contains", "--merged", "--no-merged",
                               "--points-at", "-r", "--remotes"});
  }
  if (name == "config") {
    if (has_argument(call,
                     {"--unset", "--unset-all", "--remove-section", "-e", "--edit", "edit"})) {
      return false;
    }
    return count_operands(call) <= 1 ||
           has_argument(call, {"--get", "--get-all", "--get-regexp", "get", "list"});
  }
  if (name == "remote") return count_operands(call) == 0 || is_one_of(first, {"show", "get-url"});
  if (name == "symbolic-ref") return count_operands(call) == 1 && !has_argument(call, {"-d"});
  if (name == "reflog") return !is_one_of(first, {"expire", "delete", "drop"});
  return is_one_of(name, {"stash", "worktree", "submodule", "notes"}) &&
         is_one_of(first, {"list", "show", "status"});
}

void apply_git_variables(const SimpleCommand& command, GitCall& call) {
  for (const Assignment& variable : command.environment) {
    const std::string& name = variable.name;
    if (name == "GIT_DIR" || name == "GIT_WORK_TREE") {
      const char* option = name == "GIT_DIR" ? "--git-dir=" : "--work-tree=";
      call.repository_options.push_back(option + variable.value.text);
      if (!variable.value.known) call.folder.reset();
    } else if (name.starts_with("GIT_CONFIG") ||
               is_one_of(name, {"GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR",
                                "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_GRAFT_FILE",
                                "GIT_SHALLOW_FILE", "HOME", "XDG_CONFIG_HOME"})) {
      call.obscured = true;
    }
  }
}

void apply_git_option(std::string_view option, Word value, GitCall& call) {
  if (option == "-C") {
    if (!value.known || value.glob) {
      call.folder.reset();
    } else if (value.text.starts_with('/') || value.text.starts_with(top_level_mark)) {
      call.folder = value.text;
    } else if (call.folder) {
      *call.folder /= value.text;
    }
  } else if (option == "--git-dir" || option == "--work-tree") {
    call.repository_options.push_back(std::string(option) + "=" + value.text);
    if (!value.known) call.folder.reset();
  } else if (option == "-c" || option == "--config-env") {
    const std::size_t equals = value.text.find('=');
    std::string key = value.text.substr(0, equals);
    value.text = equals == std::string::npos ? "true" : value.text.substr(equals + 1);
    value.known = value.known && option == "-c";
    if (contains(key, "$") || lowercase(key).starts_with("include")) call.obscured = true;
    call.config.push_back({std::move(key), std::move(value)});
  }
}

}  // namespace

std::optional<GitCall> as_git_call(const SimpleCommand& command) {
  const std::string_view program = command.program();
  if (!is_one_of(program, {"git", "git.exe", "hub"}) && !program.starts_with("git-")) {
    return std::nullopt;
  }
  GitCall call{.folder = command.cwd};
  apply_git_variables(command, call);
  auto word = command.words.begin() + 1;
  const auto end = command.words.end();
  if (program.starts_with("git-")) {
    call.subcommand = {std::string(program.substr(4))};
    call.arguments.assign(word, end);
    return call;
  }
  for (; word != end && word->text.starts_with('-'); ++word) {
    const std::string option = word->text.substr(0, word->text.find('='));
    if (is_one_of(option, {"-h", "--help", "-v", "--version"})) return std::nullopt;
    if (option == "--bare") call.repository_options.push_back(option);
    if (!is_one_of(option, {"-C", "-c", "--git-dir", "--work-tree", "--namespace", "--config-env",
                            "--super-prefix", "--attr-source", "--shallow-file"})) {
      call.obscured = call.obscured || !word->known;
      continue;
    }
    Word value = *word;
    if (option.size() < word->text.size()) {
      value.text.erase(0, option.size() + 1);
    } else if (++word == end) {
      return std::nullopt;
    } else {
      value = *word;
    }
    apply_git_option(option, std::move(value), call);
  }
  if (word == end) return std::nullopt;
  call.subcommand = *word;
  call.arguments.assign(word + 1, end);
  return call;
}

bool is_git_builtin(std::string_view subcommand) {
  return is_git_reader(subcommand) ||
         is_one_of(subcommand,
                   {"add",          "am",           "apply",        "archive",    "bisect",
                    "branch",       "bundle",       "checkout",     "clean",      "cherry-pick",
                    "clone",        "commit",       "commit-tree",  "config",     "difftool",
                    "fetch",        "format-patch", "fsck",         "gc",         "hash-object",
                    "init",         "maintenance",  "merge",        "mergetool",  "mv",
                    "notes",        "prune",        "pull",         "push",       "read-tree",
                    "rebase",       "reflog",       "remote",       "repack",     "replace",
                    "reset",        "restore",      "revert",       "rm",         "send-pack",
                    "stage",        "stash",        "submodule",    "switch",     "sparse-checkout",
                    "symbolic-ref", "tag",          "update-index", "update-ref", "worktree",
                    "write-tree",   "http-push"});
}

bool only_reads(const GitCall& call) {
  if (!call.subcommand.known) return false;
  if (is_git_reader(call.subcommand.text)) {
    return std::ranges::none_of(call.arguments,
                                [](const Word& word) { return word.text.starts_with("--output"); });
  }
  return std::ranges::none_of(call.arguments, [](const Word& word) { return word.splits; }) &&
         only_lists(call);
}

}  // namespace gated::shell
