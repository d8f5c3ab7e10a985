#include "guards/leak/leak_guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "command/simulation.hpp"
#include "guards/leak/leaks.hpp"
#include "guards/leak/staged.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

using command::Simulation;

constexpr std::size_t most_secrets_listed = 20;
constexpr std::size_t longest_path = 400;
constexpr std::size_t most_steps_played = 200;

bool is_commit_or_alias(const shell::SimpleCommand& command) {
  const std::optional<shell::GitCall> call = shell::as_git_call(command);
  return call && call->subcommand.known &&
         (call->subcommand.text == "commit" || !shell::is_git_builtin(call->subcommand.text));
}

// Each worktree's last commit in the line.
std::map<fs::path, const command::Action*> last_commits(command::CommandLine& line) {
  std::map<fs::path, const command::Action*> commits;
  const std::span actions(line.actions());
  for (const command::Action& action : actions.first(std::min(actions.size(), most_steps_played))) {
    if (!action.call || !action.call->subcommand.is("commit")) continue;
    if (const auto& repository = line.repository_of(action))
      commits[repository->location().git_dir] = &action;
  }
  return commits;
}

void list_secrets(const Simulation::Commit& commit, const git::Repository& repository,
                  const HookContext& context, store::Database& database,
                  std::vector<std::string>& places) {
  const std::string merged = read_file(repository.location().git_dir / "MERGE_HEAD").value_or("");
  std::vector<std::string> parents = {commit.parent};
  for (const std::string_view id : split(merged, '\n')) parents.emplace_back(id);
  std::erase(parents, "");
  for (const StagedSecret& secret :
       secrets_added_by(commit.id, parents, repository, context, database)) {
    if (commit.earlier.may_affect(repository.location().root() / secret.path, secret.is_new_file))
      continue;
    places.push_back(secret.line == 0
                         ? fmt::format("{} (a file of keys or credentials)",
                                       safe_detail(secret.path, longest_path))
                         : fmt::format("{}:{} ({})", safe_detail(secret.path, longest_path),
                                       secret.line, secret.rule));
  }
  const std::vector<SecretSpan> spans = LeakFinder(context.policy).find(commit.wording);
  if (!spans.empty() && !find_secrets("", commit.wording).empty()) {
    places.push_back(fmt::format("the commit message ({})", kinds_of(spans)));
  }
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

}  // namespace

bool may_commit(const shell::Script& script) {
  return std::ranges::any_of(script.commands, is_commit_or_alias);
}

Answer guard_commits(const HookContext& context, store::Database& database,
                     const fs::path& scratch) {
  if (!may_commit(context.script)) return {};
  command::CommandLine line(context.script, context.event.command, context.event.cwd,
                            context.environment);
  std::vector<std::string> places;
  for (const auto& [git_dir, last] : last_commits(line)) {
    const Simulation simulation(line, *last, line.repository_of(*last).value(), scratch,
                                Simulation::AtDoubt::guess);
    for (const Simulation::Commit& commit : simulation.commits()) {
      list_secrets(commit, simulation.prediction().repository(), context, database, places);
    }
  }
  return places.empty() ? Answer() : refuse_commit(std::move(places));
}

}  // namespace gated::guards
