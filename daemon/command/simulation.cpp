#include "command/simulation.hpp"

#include <algorithm>

#include "command/other_tools.hpp"
#include "git/push.hpp"
#include "git/remotes.hpp"
#include "shell/programs.hpp"
#include "support/glob.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

// Settings that cannot change what a commit holds.
bool is_harmless_setting(const shell::Assignment& setting) {
  const std::string key = lowercase(setting.name);
  // Other hooks than the repository's may run, unless there are none.
  if (key == "core.hookspath") return setting.value.is("/dev/null");
  return is_one_of(key.substr(0, key.find('.')), {"user", "author", "committer", "commit", "tag",
                                                  "gpg", "color", "advice", "alias", "safe"}) ||
         is_one_of(key, {"core.editor", "core.pager", "core.quotepath"});
}

// It moves no local ref.
bool is_plain_fetch(const shell::GitCall& call) {
  return call.subcommand.is("fetch") &&
         std::ranges::none_of(call.arguments, [](const shell::Word& word) {
           return !word.known || contains(word.text, ":") || word.text == "--stdin";
         });
}

}  // namespace

Simulation::Simulation(CommandLine& line, const Action& goal, const git::Repository& repository,
                       const fs::path& scratch, AtDoubt at_doubt)
    : line_(line),
      goal_(goal),
      at_doubt_(at_doubt),
      location_(repository.location()),
      prediction_(repository, scratch) {
  for (const Action& action : line.actions()) {
    if (ended_) return;
    if (&action < &goal || (&action == &goal && !goal.may_push())) {
      play(action);
    } else if (action.position <= goal.command.overlaps_until &&
               (action.kind == Action::Kind::git || may_move_refs(action.command)) &&
               goal.command.overlaps_until > goal.position) {
      note_doubt(quoted_name(action) + " may run before or beside it");
    }
  }
}

void Simulation::note_doubt(std::string why) {
  if (!doubt_) doubt_ = std::move(why);
  ended_ = ended_ || at_doubt_ == AtDoubt::stop;
}

void Simulation::play(const Action& action) {
  follows_git_ = follows_git_ || action.call.has_value();
  if (action.kind == Action::Kind::git) {
    play_git(action);
  } else if (action.kind == Action::Kind::push) {
    if (pushes_here(action)) note_doubt("an earlier push moves this repository's own refs");
    note_writes(action);
  } else if (action.kind != Action::Kind::reads) {
    note_program(action);
  }
  const shell::SimpleCommand& command = action.command;
  if (!action.call &&
      (!command.writes.empty() || command.output == shell::SimpleCommand::Output::piped)) {
    for (const shell::Word& word : command.words) text_in_line_ += word.text + "\n";
    if (command.input) text_in_line_ += command.input->text;
  }
  if (action.call) heads_[action.position] = {prediction_.refs().branch, prediction_.refs().head};
  if (writes_under(action.command, location_.root()) && !writer_) writer_ = quoted_name(action);
}

bool Simulation::makes_message(const Action& action) const {
  using Output = shell::SimpleCommand::Output;
  const Action* taker = &action;
  while (taker < &goal_ && taker->kind != Action::Kind::git &&
         (taker->command.output == Output::captured || taker->command.output == Output::piped)) {
    ++taker;
  }
  return taker != &action && taker->call && taker->call->subcommand.is("commit") &&
         ((taker - 1)->command.output == Output::piped ||
          std::ranges::any_of(taker->call->arguments,
                              [](const shell::Word& word) { return !word.known; }));
}

void Simulation::note_writes(const Action& action) {
  if (at_doubt_ == AtDoubt::stop) return;
  shell::SimpleCommand command = action.command;
  if (action.kind == Action::Kind::git) {
    command.cwd = action.call->folder;
  } else if (action.call) {
    command.words.clear();  // only its redirections write
  }
  earlier_.add(command, {line_.cwd(), location_.root()});
}

void Simulation::note_program(const Action& action) {
  ended_ = ended_ || (at_doubt_ == AtDoubt::guess && action.call && action.may_push());
  note_writes(action);
  if (may_move_refs(action.command))
    note_doubt(quoted_name(action) + " runs first and may change what it sends");
  shell::SimpleCommand unredirected = action.command;
  unredirected.writes.clear();
  if (!action.call && !shell::only_reads(unredirected)) {
    follows_program_ = true;
    if (!writer_ && !makes_message(action)) writer_ = quoted_name(action);
  }
  const auto is_in_git_folder = [](const shell::Word& word) {
    return (word.text.starts_with(".git/") || contains(word.text, "/.git/")) &&
           !word.text.ends_with(".lock");
  };
  for (const auto* words : {&action.command.words, &action.command.writes}) {
    if (std::ranges::any_of(*words, is_in_git_folder)) {
      note_doubt(quoted_name(action) + " may change git's own files first");
    }
  }
}

bool Simulation::pushes_here(const Action& action) {
  const std::optional<git::Repository>& source = line_.repository_of(action);
  if (!source) return false;
  const git::Options options = git::read_push_options(step_of(action).arguments);
  const std::string target = git::push_target(options, source->config(), source->refs());
  const auto remote_urls = git::push_urls(source->config(), target, source->location().root());
  return std::ranges::find(remote_urls, location_.common_dir.string()) != remote_urls.end();
}

void Simulation::play_git(const Action& action) {
  const shell::GitCall& call = *action.call;
  const std::optional<git::Repository>& repository = line_.repository_of(action);
  if (repository && repository->location().common_dir != location_.common_dir &&
      !is_one_of(call.subcommand.text, {"submodule", "init", "clone"})) {
    if (!writer_) writer_ = quoted_name(action);
    return;
  }
  if (repository && is_plain_fetch(call)) {
    follows_fetch_ = true;
    return;
  }
  const bool takes_files = is_one_of(call.subcommand.text, {"add", "stage", "commit"});
  if (takes_files && writes_under(action.command, location_.root()) && !writer_)
    writer_ = quoted_name(action);
  if (takes_files && writer_) {
    note_doubt(*writer_ + " may change the files that " + quoted_name(action) + " takes");
  }
  const std::string unpredictable =
      quoted_name(action) + " runs first and may change what it sends";
  const bool is_here = repository && repository->location().git_dir == location_.git_dir &&
                       repository->location().worktree == location_.worktree;
  if (!is_here || !std::ranges::all_of(call.config, is_harmless_setting)) note_doubt(unpredictable);
  if (ended_ || (repository && !is_here)) return;

  const std::string parent = prediction_.refs().head;
  const git::Step step = step_of(action);
  const auto result = is_here && call.subcommand.known && !call.obscured
                          ? prediction_.apply(step)
                          : git::Prediction::Result::unpredictable;
  if (result == git::Prediction::Result::unpredictable) {
    note_doubt(unpredictable);
    // After any other, there is no telling what is checked out or staged.
    ended_ = ended_ || !is_one_of(step.subcommand,
                                  {"rm", "mv", "fetch", "config", "remote", "branch", "tag"});
    return note_writes(action);
  }
  if (prediction_.passed_over_filter())
    note_doubt(quoted_name(action) + " takes a file through a filter");
  if (step.subcommand == "commit" && prediction_.refs().head != parent) {
    const std::string input = action.command.input ? action.command.input->text : "";
    commits_.push_back(
        {prediction_.refs().head, parent, join(step.arguments, "\n") + "\n" + input, earlier_});
  }
  if (!is_sure_to_have_run(action, result == git::Prediction::Result::done)) may_be_skipped_ = true;
}

bool Simulation::is_sure_to_have_run(const Action& action, bool succeeds) {
  const shell::SimpleCommand& command = action.command;
  const bool follows_sure_success = last_sure_success_ != nullptr &&
                                    last_sure_success_ == &action - 1 &&
                                    last_sure_success_->command.chain == command.chain;
  const bool starts = !command.conditional || follows_sure_success;
  // A commit hook may reject the commit.
  const bool as_played = !prediction_.passed_over_hook();
  if (starts && as_played && succeeds) last_sure_success_ = &action;
  if (command.chain == goal_.command.chain) return true;
  const bool runs_beside =
      command.overlaps_until > action.position && command.overlaps_until >= goal_.position;
  return (starts || command.certain_until >= goal_.position) && as_played && !runs_beside;
}

std::optional<std::string> Simulation::without_marks(const Action& action, const std::string& text,
                                                     bool is_pattern) const {
  if (!contains(text, "\x01")) return text;
  const auto asked =
      action.command.marks_cwd ? git::locate(*action.command.marks_cwd) : std::nullopt;
  if (!asked || asked->worktree != location_.worktree) return std::nullopt;
  const std::string& top = location_.worktree.native();
  std::string result =
      replace_all(text, shell::top_level_mark, is_pattern ? glob_escaped(top) : top);
  if (const auto then = heads_.find(action.command.marks_index); then != heads_.end()) {
    const Head& head = then->second;
    result =
        replace_all(result, shell::current_branch_mark, head.branch.empty() ? "HEAD" : head.branch);
    result = replace_all(result, shell::head_commit_mark, head.commit);
  }
  return contains(result, "\x01") ? std::nullopt : std::optional(result);
}

git::Step Simulation::step_of(const Action& action) const {
  git::Step step{action.call->subcommand.text, {}, line_.folder_of(action).value_or("")};
  const shell::SimpleCommand& command = action.command;
  const auto cwd = command.cwd ? without_marks(action, *command.cwd) : std::nullopt;
  for (const shell::Assignment& setting : action.call->config) {
    if (lowercase(setting.name) == "core.hookspath")
      step.runs_hook_files = !setting.value.is("/dev/null");
  }
  step.input = command.input ? command.input->text : text_in_line_;
  for (const shell::Word& word : action.call->arguments) {
    const auto text = word.known ? without_marks(action, word.text) : std::nullopt;
    const bool guesses = at_doubt_ == AtDoubt::guess;
    // What `**` matches depends on the shell.
    if (!text || (word.glob && (!cwd || (contains(*text, "**") && !guesses)))) {
      // It may become more arguments, which are no option's value.
      for (int copies = word.splits && !guesses ? 2 : 1; copies > 0; --copies) {
        step.unknown.push_back(step.arguments.size());
        step.arguments.push_back(word.text);
      }
    } else if (word.glob) {
      // As in the shell, a pattern that matches nothing stands for itself.
      std::vector<std::string> matches =
          expand_glob(without_marks(action, word.pattern, true).value_or(*text), *cwd);
      if (matches.empty()) matches = {*text};
      step.arguments.insert(step.arguments.end(), matches.begin(), matches.end());
    } else {
      step.arguments.push_back(*text);
    }
  }
  return step;
}

}  // namespace gated::command
