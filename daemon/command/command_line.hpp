#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "git/repository.hpp"
#include "shell/git_call.hpp"

namespace gated::command {

// One command of a line, by what it means for git.
struct Action {
  enum class Kind {
    reads,
    writes,  // a program other than git: it may write files, and is presumed to move no ref
    git,     // a git command that changes something
    push,
    hidden_push,  // it may push, in a way that cannot be read
    tool_push,    // a push by Jujutsu, Graphite or Sapling
  };

  Kind kind = Kind::writes;
  shell::SimpleCommand command;
  std::optional<shell::GitCall> call;  // with aliases expanded
  std::size_t position = 0;            // in the script; an alias's commands share one

  // It may change files, the index or local refs.
  bool may_write() const {
    return kind != Kind::reads && (kind != Kind::push || !command.writes.empty());
  }
  bool may_push() const {
    return kind == Kind::push || kind == Kind::hidden_push || kind == Kind::tool_push;
  }
};

// The action's program or git command, for a reply.
std::string quoted_name(const Action& action);

// A command line, with git's aliases expanded.
class CommandLine {
 public:
  // As written, aliases and scripts stay closed, and no process is started.
  enum class Depth { expanded, as_written };

  CommandLine(const shell::Script& script, std::string_view text, fs::path cwd, Environment caller,
              Depth depth = Depth::expanded);

  const std::vector<Action>& actions() const { return actions_; }
  const shell::Script& script() const { return script_; }
  std::string_view text() const { return text_; }
  const fs::path& cwd() const { return cwd_; }
  const Environment& caller() const { return caller_; }

  // Where an action's git, or other tool, runs, if that is known.
  std::optional<fs::path> folder_of(const Action& action) const;
  // The repository that it finds there today, if any.
  const std::optional<git::Repository>& repository_of(const Action& action);

 private:
  void add(Action action, int depth);
  bool open_tool_command(const Action& action, int depth);
  void add_alias(Action action, const std::string& definition, int depth);
  void add_code(Action action, const std::string& code, int depth);
  void add_hidden_push(const shell::Script& script, std::string_view text, Action context,
                       std::size_t first_action);
  std::optional<std::string> alias_of(const Action& action);
  const std::optional<git::Repository>& open(const fs::path& folder,
                                             const std::vector<std::string>& options);

  const shell::Script& script_;
  std::string_view text_;
  fs::path cwd_;
  Environment caller_;
  Depth depth_;
  std::vector<Action> actions_;
  std::map<std::vector<std::string>, std::optional<git::Repository>> repositories_;
};

// Whether the action's folder exists and nothing before it writes, so that what is missing there
// now will be missing for it too.
bool finds_things_as_they_are(const CommandLine& line, const Action& action,
                              const fs::path& folder);

// Whether its output goes to a file that git may take from the worktree, or read as a setting.
bool writes_under(const shell::SimpleCommand& command, const fs::path& worktree);

}  // namespace gated::command
