#include "gate/situation.hpp"

#include <algorithm>
#include <map>

#include "core/log.hpp"
#include "gate/fix_steps.hpp"

namespace gated::gate {
namespace {

constexpr std::size_t most_tips_for_tests = 3;

// Where `init` puts skills for this host. Git's hook may be serving any.
std::vector<fs::path> skill_folders(const fs::path& worktree, const Pusher& pusher) {
  const fs::path home = pusher.environment.get("HOME");
  const fs::path moved = pusher.environment.get("CLAUDE_CONFIG_DIR");
  std::vector<fs::path> folders;
  if (pusher.host != "claude") folders = {worktree / ".agents", home / ".agents"};
  if (pusher.host == "antigravity") folders.push_back(home / ".gemini/config");
  if (pusher.host == "claude" || pusher.host == "git") {
    folders.push_back(worktree / ".claude");
    folders.push_back(moved.is_absolute() ? moved : home / ".claude");
  }
  return folders;
}

bool has_skills(const fs::path& worktree, const Pusher& pusher) {
  return std::ranges::any_of(skill_folders(worktree, pusher), [](const fs::path& folder) {
    const auto has = [&](std::string_view skill) {
      return stamp_of(folder / "skills" / skill / "SKILL.md").exists();
    };
    return has(test_skill) && has(fix_skill);
  });
}

std::vector<TestCommand> tests_for(const PushEvaluation& evaluation) {
  const std::string& set = evaluation.policy->settings.push.test_command;
  if (!set.empty()) return {{set, ""}};
  const std::vector<git::Update>& updates = evaluation.push.updates;
  std::map<std::string, std::vector<std::string>> sources;  // by commit
  for (const findings::JudgedFinding& judged : evaluation.report.findings) {
    if (!judged.blocks() || judged.spent || !changes_behaviour(mending_of(judged.finding())))
      continue;
    const std::string& commit =
        updates.size() == 1 ? updates.front().id : judged.occurrence.object.commit;
    if (!commit.empty() && (sources.size() < most_tips_for_tests || sources.contains(commit)))
      sources[commit].push_back(judged.finding().path);
  }
  std::vector<TestCommand> tests;
  for (const auto& [commit, paths] : sources) {
    for (TestCommand& found : test_commands_in(evaluation.push.repository, commit, paths)) {
      if (std::ranges::count(tests, found) == 0) tests.push_back(std::move(found));
    }
  }
  return tests;
}

}  // namespace

Situation situation_of(const PushEvaluation& evaluation, const Pusher& pusher,
                       Checkpoint checkpoint) {
  const fs::path& root = evaluation.push.repository.location().root();
  Situation situation{.checkpoint = checkpoint,
                      .max_retries = evaluation.policy->settings.push.max_retries,
                      .has_skills = has_skills(root, pusher),
                      .local_waivers = evaluation.policy->settings.local_waivers,
                      .may_allow_errors = !policy::objection_to(evaluation.policy->floors,
                                                                policy::leave::allow_on_error),
                      .folder = root.string()};
  log_and_continue("no test command was found", [&] { situation.tests = tests_for(evaluation); });
  return situation;
}

}  // namespace gated::gate
