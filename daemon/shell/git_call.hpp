#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shell/script.hpp"

namespace gated::shell {

// A git command, with git's own options taken apart.
struct GitCall {
  // After -C. Nothing if it cannot be known; may start with top_level_mark.
  std::optional<std::filesystem::path> folder;
  std::vector<std::string> repository_options;  // --git-dir and --work-tree, or their variables
  std::vector<Assignment> config;               // from -c
  // The line gives git settings, an index or objects in a way that cannot be followed.
  bool obscured = false;
  Word subcommand;
  std::vector<Word> arguments;
};

// Nothing for another program, or for git with no subcommand, as in `git --version`.
std::optional<GitCall> as_git_call(const SimpleCommand& command);

// Whether git itself has the subcommand; an alias cannot hide one that it has.
bool is_git_builtin(std::string_view subcommand);

// Whether it is known to change no ref, setting, index or file.
bool only_reads(const GitCall& call);

}  // namespace gated::shell
