#include "guards/leak/commit_guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "git/prediction.hpp"
#include "guards/leak/leaks.hpp"
#include "guards/leak/staged.hpp"
#include "shell/git_call.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

using git::Prediction;
using shell::GitCall;
using shell::SimpleCommand;

constexpr std::size_t most_secrets_listed = 20;
constexpr std::size_t most_steps_played = 200;

bool is_commit_or_alias(const GitCall& call) {
  return call.subcommand.known &&
         (call.subcommand.text == "commit" || !shell::is_git_builtin(call.subcommand.text));
}

bool is_commit_command(const SimpleCommand& command) {
  const std::optional<GitCall> call = shell::as_git_call(command);
  return call && is_commit_or_alias(*call);
}

// What the commands before a commit may do to files. A secret that they may remove is not refused.
class EarlierWrites {
 public:
  void add(const SimpleCommand& command, const HookContext& context) {
    const bool covers_folders = is_one_of(command.program(), {"rm", "mv", "git"});
    for (const fs::path& named : command::files_named_by(command, context.folder())) {
      for (const fs::path& file : command::expanded(named)) {
        std::error_code error;
        (covers_folders ? trees_ : files_).push_back(fs::weakly_canonical(file, error));
      }
    }
    // The arguments of a git command, a message among them, name its files exactly.
    if (command.program() == "git") return;
    for (const shell::Word& word : command.words) text_.append(word.text).append("\n");
    for (const shell::Word& word : command.writes) text_.append(word.text).append("\n");
    if (command.input && command.program() != "cat") text_ += command.input->text;
  }

  bool may_remove(const StagedSecret& secret, const fs::path& root) const {
    const fs::path file = root / secret.path;
    const auto holds = [&](const fs::path& tree) {
      return (file / "").native().starts_with((tree / "").native());
    };
    const bool may_be_ignored = contains(text_, ".gitignore") || contains(text_, "info/exclude");
    return (secret.is_new_file && may_be_ignored) || contains(text_, file.filename().native()) ||
           std::find(files_.begin(), files_.end(), file) != files_.end() ||
           std::any_of(trees_.begin(), trees_.end(), holds);
  }

 private:
  std::vector<fs::path> files_;
  std::vector<fs::path> trees_;
  std::string text_;
};

void expand_alias(const git::Config& config, git::Step& step) {
  if (shell::is_git_builtin(step.subcommand)) return;
  const std::string alias = config.get("alias." + lowercase(step.subcommand)).value_or("");
  if (alias.empty() || alias.find_first_of("!'\"\\") != alias.npos) return;
  std::vector<std::string_view> words = split(alias, ' ');
  std::erase(words, "");
  if (words.empty()) return;
  step.subcommand = words.front();
  step.arguments.insert(step.arguments.begin(), words.begin() + 1, words.end());
  for (std::size_t& index : step.unknown) index += words.size() - 1;
}

git::Step step_for(const GitCall& call, const SimpleCommand& command, const HookContext& context) {
  SimpleCommand moved{.cwd = call.folder};
  git::Step step{.subcommand = call.subcommand.text,
                 .folder = command::folder_of(moved, context.folder())};
  if (command.input) step.input = command.input->text;
  for (const shell::Word& word : call.arguments) {
    if (!word.known) step.unknown.push_back(step.arguments.size());
    const fs::path pattern = command::path_of(word, command, context.folder());
    const std::vector<fs::path> files =
        word.glob ? command::expanded(pattern) : std::vector{pattern};
    if (files == std::vector{pattern}) {
      step.arguments.push_back(word.text);
    } else {
      step.arguments.insert(step.arguments.end(), files.begin(), files.end());
    }
  }
  return step;
}

Answer refuse_commit(std::vector<std::string> places) {
  if (const std::size_t count = places.size(); count > most_secrets_listed) {
    places.resize(most_secrets_listed);
    places.push_back(fmt::format("and {} more", count - most_secrets_listed));
  }
  return Answer::denial(fmt::format(
      "gated: this commit would add a secret, so no part of the command ran.\n- {}\nRead the value "
      "from the environment, or unstage the file (`git restore --staged FILE`) and add it to "
      ".gitignore; then commit again. If it is a test fixture, the user can list it in "
      "`leak_guard.allow`.",
      join(places, "\n- ")));
}

// Plays one line's git commands in order.
class Rehearsal {
 public:
  Rehearsal(const HookContext& context, store::Database& database, const fs::path& scratch)
      : context_(context), database_(database), scratch_(scratch) {}

  // False once the rest of the line cannot be foreseen.
  bool play(const SimpleCommand& command) {
    if (command::only_looks(command)) return true;
    const std::optional<GitCall> call = shell::as_git_call(command);
    if (!call) {
      earlier_writes_.add(command, context_);
      return true;
    }
    if (!call->folder || call->obscured || !call->subcommand.known) return false;
    git::Step step = step_for(*call, command, context_);
    Prediction* prediction = prediction_in(step.folder, call->repository_options);
    if (prediction == nullptr) return false;
    expand_alias(prediction->repository().config(), step);

    const std::string before = prediction->refs().head;
    if (prediction->apply(step) == Prediction::Result::unpredictable) {
      earlier_writes_.add({.words = command.words, .cwd = call->folder}, context_);
      return is_one_of(step.subcommand, {"rm", "mv", "fetch", "config", "remote", "branch", "tag"});
    }
    if (step.subcommand == "commit" && prediction->refs().head != before) {
      examine(*prediction, before, step);
    }
    return true;
  }

  const std::vector<std::string>& places() const { return places_; }

 private:
  Prediction* prediction_in(const fs::path& folder, const std::vector<std::string>& options) {
    const auto repository = git::Repository::open(folder, context_.environment, options);
    if (!repository) return nullptr;
    const fs::path& key = repository->location().git_dir;
    return &predictions_.try_emplace(key, *repository, scratch_).first->second;
  }

  void examine(const Prediction& prediction, const std::string& before, const git::Step& step) {
    const git::Repository& repository = prediction.repository();
    const std::string merged = read_file(repository.location().git_dir / "MERGE_HEAD").value_or("");
    std::vector<std::string> parents = {before};
    for (const std::string_view id : split(merged, '\n')) parents.emplace_back(id);
    std::erase(parents, "");
    for (const StagedSecret& secret :
         secrets_added_by(prediction.refs().head, parents, repository, context_, database_)) {
      if (earlier_writes_.may_remove(secret, repository.location().root())) continue;
      places_.push_back(
          secret.line == 0
              ? fmt::format("{} (a file of keys or credentials)", one_line(secret.path))
              : fmt::format("{}:{} ({})", one_line(secret.path), secret.line, secret.rule));
    }
    const std::string message = join(step.arguments, "\n") + "\n" + step.input;
    const std::vector<SecretSpan> spans = LeakFinder(context_.policy).find(message);
    if (!spans.empty() && !find_secrets("", message).empty()) {
      places_.push_back(fmt::format("the commit message ({})", kinds_of(spans)));
    }
  }

  const HookContext& context_;
  store::Database& database_;
  const fs::path& scratch_;
  std::map<fs::path, Prediction> predictions_;
  EarlierWrites earlier_writes_;
  std::vector<std::string> places_;
};

}  // namespace

bool may_commit(const shell::Script& script) {
  return std::any_of(script.commands.begin(), script.commands.end(), is_commit_command);
}

Answer guard_commits(const HookContext& context, store::Database& database,
                     const fs::path& scratch) {
  const std::vector<SimpleCommand>& commands = context.script.commands;
  const auto after_last_commit = static_cast<std::size_t>(
      std::find_if(commands.rbegin(), commands.rend(), is_commit_command).base() -
      commands.begin());
  Rehearsal rehearsal(context, database, scratch);
  for (std::size_t at = 0; at < std::min(after_last_commit, most_steps_played); ++at) {
    if (!rehearsal.play(commands[at])) break;
  }
  return rehearsal.places().empty() ? Answer() : refuse_commit(rehearsal.places());
}

}  // namespace gated::guards
