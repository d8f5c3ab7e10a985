#pragma once

#include <map>
#include <optional>
#include <string>

#include "command/command_line.hpp"
#include "git/prediction.hpp"

namespace gated::command {

// Plays the commands that come before a push, to learn the refs that it will find.
class Simulation {
 public:
  Simulation(CommandLine& line, const Action& push, const git::Repository& repository,
             const fs::path& scratch);

  // Why the refs cannot be predicted, if so.
  const std::optional<std::string>& blocked_by() const { return blocked_by_; }
  const git::Prediction& prediction() const { return prediction_; }

  // An action's arguments as git will get them.
  git::Step step_of(const Action& action) const;

  bool follows_git() const { return follows_git_; }
  bool follows_fetch() const { return follows_fetch_; }
  // A program or commit hook runs first, and is only presumed to leave the prediction true.
  bool follows_unknown_program() const {
    return follows_program_ || prediction_.passed_over_hook();
  }
  // A command that was played may in fact be skipped or fail, and the push still run.
  bool may_be_skipped() const { return may_be_skipped_; }

 private:
  struct Head {
    std::string branch;
    std::string commit;
  };

  void play(const Action& action);
  void play_git(const Action& action);
  bool is_sure_to_have_run(const Action& action, bool succeeds);
  void note_program(const Action& action);
  bool writes_in_worktree(const Action& action) const;
  bool makes_message(const Action& action) const;
  bool pushes_here(const Action& action);
  std::optional<std::string> without_marks(const Action& action, const std::string& text) const;

  CommandLine& line_;
  const Action& push_;
  git::Location location_;
  git::Prediction prediction_;
  std::optional<std::string> blocked_by_;
  std::map<std::size_t, Head> heads_;  // as each git command so far has left it, by position
  const Action* last_sure_success_ = nullptr;
  std::optional<std::string> writer_;  // the first command that may have changed files
  std::string text_in_line_;           // sent to files and pipes so far; it may become a message
  bool follows_git_ = false;
  bool follows_fetch_ = false;
  bool follows_program_ = false;
  bool may_be_skipped_ = false;
};

}  // namespace gated::command
