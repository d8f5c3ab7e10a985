#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shell/jj_call.hpp"

// What the commands of Jujutsu, Graphite and Sapling mean for git. Pure. Other programs are called
// `gt` and `sl` too, so only those tools' own verbs count.
namespace gated::command {

bool is_jj_push(const shell::JjCall& call);

// A command of `gt` or `sl`.
struct VerbCall {
  std::vector<std::string> verbs;     // its words that are no options
  std::size_t verb_index = 0;         // of the first, among the command's words
  std::optional<shell::Word> folder;  // from --cwd or -R
};
// Nothing for another program, or for a call with no verb, a call for help or a dry run.
std::optional<VerbCall> as_verb_call(const shell::SimpleCommand& command, std::string_view program);

// Whether it pushes as it is written. `text` is the whole line.
bool is_tool_push(const shell::SimpleCommand& command, std::string_view text);
// Whether it may push once an alias, or the program that it starts, has been read.
bool may_lead_to_tool_push(const shell::SimpleCommand& command);
// Whether it may make commits, or move branches or HEAD.
bool may_move_refs(const shell::SimpleCommand& command);

}  // namespace gated::command
