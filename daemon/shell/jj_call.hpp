#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shell/script.hpp"

namespace gated::shell {

// A Jujutsu command, with jj's own options taken out. They may stand anywhere in it.
struct JjCall {
  std::string name;  // in full, such as "describe" or "bookmark set"; empty if it is not known
  std::size_t name_index = 0;  // of its first word, among the command's
  std::vector<Word> arguments;
  std::optional<Word> repository;  // from -R
  bool ignores_working_copy = false;
  // The line gives jj settings, or a past state, that cannot be followed.
  bool obscured = false;
};

// Nothing for another program, or for jj with no command or a call for help.
std::optional<JjCall> as_jj_call(const SimpleCommand& command);

// Whether jj itself has the command; an alias cannot hide one that it has.
bool is_builtin(const JjCall& call);

// Whether it is known to do no more than record the working copy, as every jj command does.
bool only_reads(const JjCall& call);

}  // namespace gated::shell
