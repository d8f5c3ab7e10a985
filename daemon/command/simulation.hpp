#pragma once

#include <map>
#include <optional>
#include <string>

#include "command/command_line.hpp"
#include "command/earlier_writes.hpp"
#include "git/prediction.hpp"

namespace gated::command {

// Plays a line up to a push or through a commit, to learn the refs and commits that it will find.
class Simulation {
 public:
  // A push needs certainty. The commit guard takes a likely guess, and leaves the rest to the push.
  enum class AtDoubt { stop, guess };

  struct Commit {
    std::string id;
    std::string parent;   // the commit that was checked out; empty before the first
    std::string wording;  // the command's arguments and input, among which is the message
    EarlierWrites earlier;
  };

  Simulation(CommandLine& line, const Action& goal, const git::Repository& repository,
             const fs::path& scratch, AtDoubt at_doubt = AtDoubt::stop);

  // Why the refs cannot be predicted, if so.
  const std::optional<std::string>& doubt() const { return doubt_; }
  const git::Prediction& prediction() const { return prediction_; }
  const std::vector<Commit>& commits() const { return commits_; }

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

  void note_doubt(std::string why);
  void play(const Action& action);
  void play_git(const Action& action);
  void note_writes(const Action& action);
  bool is_sure_to_have_run(const Action& action, bool succeeds);
  void note_program(const Action& action);
  bool makes_message(const Action& action) const;
  bool pushes_here(const Action& action);
  std::optional<std::string> without_marks(const Action& action, const std::string& text,
                                           bool is_pattern = false) const;

  CommandLine& line_;
  const Action& goal_;
  const AtDoubt at_doubt_;
  git::Location location_;
  git::Prediction prediction_;
  std::optional<std::string> doubt_;
  bool ended_ = false;
  std::vector<Commit> commits_;
  EarlierWrites earlier_;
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
