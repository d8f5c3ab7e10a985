#pragma once

#include "guards/guards.hpp"
#include "scanners/registry.hpp"
#include "testing/sandbox.hpp"

namespace gated::guards {

// Guards under a user's settings, in a folder that looks like a repository.
struct GuardFixture {
  GuardFixture() { fs::create_directories(work / ".git"); }

  void configure(std::string_view toml) {
    write_file(box.root() / "config.toml", toml);
    policy = policies.load(std::nullopt, box.environment());
  }

  // On a host that can refuse a call but not mask its output.
  Event shell(std::string command) const {
    return {.host = Host::antigravity,
            .kind = Event::Kind::before_tool,
            .channels = {.deny = true},
            .session = "session",
            .cwd = work,
            .tool = Event::Tool::shell,
            .tool_name = "run_command",
            .command = std::move(command)};
  }

  template <class Use>
  auto in_context(const Event& event, Use use) {
    const shell::Script script =
        shell::read_script(event.command, {event.cwd, box.root().native()});
    return use(HookContext{event, box.environment(), location, policy, script});
  }
  Answer answer(const Event& event) {
    return in_context(event, [&](const HookContext& context) { return guards.answer(context); });
  }
  std::optional<Answer> at_once(const Event& event) {
    return in_context(event,
                      [&](const HookContext& context) { return guards.answer_at_once(context); });
  }
  bool refuses(std::string command) {
    return answer(shell(std::move(command))).verdict == Answer::Verdict::deny;
  }

  testing::Sandbox box;
  const fs::path work = fs::canonical(box.root()) / "work";
  const std::optional<git::Location> location = git::Location{work, work / ".git", work / ".git"};
  store::Database database;
  policy::Policies policies{database, box.root() / "config.toml",
                            scan::tables_of(scanners::registry())};
  policy::PolicyPtr policy = policies.load(std::nullopt, box.environment());
  scan::Scheduler scheduler{scanners::registry(), database, box.root() / "scratch",
                            box.root() / "state"};
  findings::GivenAdvice advice;
  const fs::path advisories = box.root() / "advisories";
  Guards guards{database, scheduler, policies, advice, box.root() / "scratch", advisories};
};

inline std::string made_up_token() {
  return std::string("ghp") + "_" + "Zq8Lw3Rt7Yb2Nc5Vx9" + "Km4Hd6Jf1Gs0PaEuTi";
}

}  // namespace gated::guards
