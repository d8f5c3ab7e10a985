#pragma once

#include <optional>
#include <string>

#include "shell/git_call.hpp"
#include "support/environment.hpp"

// The signs that a command line has to do with the gate. They start no process, and are quick
// enough for every tool call. `text` is the whole line.
namespace gated::command {

bool needs_gate(const shell::Script& script, std::string_view text, const Environment& caller);

// The gatectl command in the line that only a person may run, if any.
std::optional<std::string> person_only_command(const shell::Script& script);

bool is_push_call(const shell::GitCall& call);
// Git commands that run other commands, or that send commits through another system.
bool is_hidden_push_call(const shell::GitCall& call, std::string_view text);
// As in `$GIT push`.
bool is_unknown_program_push(const shell::SimpleCommand& command, std::string_view text);
// The push in `retry 3 git push`, where the program may well run its arguments.
std::optional<shell::SimpleCommand> push_behind_unknown_wrapper(
    const shell::SimpleCommand& command);
// The line mentions a push, and some of its code cannot be read.
bool may_hide_code(const shell::Script& script, std::string_view text);
bool may_change_remote(const shell::GitCall& call);

struct UnwatchedScript {
  std::size_t word = 0;  // the one that names it
  std::string code;
  bool hooks_off = false;  // else only its pushes by jj are unwatched
};
// The shell script that the command runs, as in `sh ship.sh` or `./ship.sh`, if it mentions a push
// that git's hook would not see.
std::optional<UnwatchedScript> unwatched_script(const shell::SimpleCommand& command,
                                                const Environment& caller);

// Whether the variable makes husky, lefthook or pre-commit skip hooks. Nothing for a value that is
// not known.
bool stops_hook_manager(std::string_view name, std::optional<std::string_view> value);
// The same for any variable that the command gets, from the line or from the caller.
bool stops_hook_manager(const shell::SimpleCommand& command, const Environment& caller);

}  // namespace gated::command
