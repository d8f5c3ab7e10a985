#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "ctl/setup/agents.hpp"
#include "ctl/setup/doctor.hpp"
#include "ctl/setup/hook_file.hpp"
#include "ctl/setup/kit.hpp"
#include "ctl/setup/pre_push.hpp"
#include "ctl/setup/settings_hook.hpp"
#include "support/clock.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

std::string init_command(Scope scope, std::string_view host) {
  return fmt::format("Run `gatectl init{} --host {}`.", scope == Scope::user ? " --user" : "",
                     host);
}

double deadline_of(const std::string& command) {
  constexpr std::string_view flag = "--deadline";
  constexpr double shim_default = 25;
  const std::size_t at = command.rfind(flag);
  if (at == std::string::npos || at + flag.size() == command.size()) return shim_default;
  return std::strtod(command.c_str() + at + flag.size() + 1, nullptr);
}

// The setting by which a host is told to run no hooks, if it is set.
std::optional<std::string> off_switch(const json::value& settings) {
  if (flag_at(settings, "disableAllHooks")) return "disableAllHooks";
  for (const char* key : {"hooksConfig.enabled", "gated.enabled"}) {
    if (!flag_at(settings, key, true)) return key;
  }
  const std::vector<std::string> disabled = texts_at(settings, "hooksConfig.disabled");
  if (std::ranges::count(disabled, "gated") != 0) return "hooksConfig.disabled";
  return std::nullopt;
}

// What `init` would put right in a file that has gated's hooks.
std::optional<std::string> problem_in(const json::value& root, Host host) {
  const std::vector<Handler> handlers = gated_handlers(root, host);
  for (const Handler& handler : handlers) {
    if (deadline_of(handler.command) < handler.timeout) continue;
    return fmt::format(
        "the deadline of {} ({} s) is not below the host's timeout ({} s), so a slow scan would be "
        "cut off and the command run",
        handler.event, deadline_of(handler.command), handler.timeout);
  }
  for (const Handler& wanted : gated_handlers(wanted_hooks(host), host)) {
    if (std::ranges::count(handlers, wanted.event, &Handler::event) == 0)
      return "no hook for " + wanted.event;
  }
  if (!bash_gate_handlers(root, host).empty()) return "the bash gate's hook is still there";
  return std::nullopt;
}

class HookChecker {
 public:
  HookChecker(const InstallContext& context, const json::value& last_calls)
      : context_(context), last_calls_(last_calls), in_git_settings_(settings_hook_runs(context)) {}

  std::vector<Diagnosis> check() {
    for (const Agent& agent : agents()) check_agent(agent);
    if (!context_.git_dir.empty()) check_git();
    if (any_wired_) {
      check_short_path();
    } else {
      report_.push_back({"hooks", Health::failed, "nothing here is gated",
                         context_.git_dir.empty()
                             ? "Run `gatectl init` in a repository, or add --user."
                             : "Run `gatectl init`."});
    }
    return std::move(report_);
  }

 private:
  void check_agent(const Agent& agent) {
    const std::size_t before = report_.size();
    const bool in_project = !context_.worktree.empty() && check_file(agent, Scope::project);
    const bool wired = check_file(agent, Scope::user) || in_project;
    const std::string name(agent.name());
    if (wired) {
      check_off_switches(agent);
      check_last_call(name, fmt::format("If {} has been used since `init`: {}", agent.title,
                                        agent.project_trust));
      report_.push_back({name, Health::note, "lacks " + std::string(agent.lacks)});
      if (!agent.blind_spot.empty() && !in_git_settings_)
        report_.push_back({name, Health::note, std::string(agent.blind_spot)});
    } else if (report_.size() == before && agent.is_installed(context_)) {
      report_.push_back(
          {name, Health::warning, std::string(agent.title) + " is installed but not gated",
           init_command(context_.worktree.empty() ? Scope::user : Scope::project, name)});
    }
  }

  // Returns whether the file has gated's hooks.
  bool check_file(const Agent& agent, Scope scope) {
    const fs::path file = agent.hook_file(context_, scope);
    const std::string name(agent.name());
    const std::string shown = context_.shown(file);
    EditedText text(read_file(file).value_or(""));
    const bool was_wired = Record::of(context_, scope).files.contains(resolved(file));
    // Whoever chose hooks alone must not get the kit by following a fix.
    const bool hooks_alone = was_wired && !has_kit(context_, scope);
    const std::string fix = init_command(scope, hooks_alone ? name + " --no-kit" : name);
    try {
      const JsonEditor parsed(text, shown);
      if (gated_handlers(parsed.root(), agent.host).empty()) {
        if (was_wired) {
          report_.push_back({name, Health::failed, shown + " has lost gated's hooks", fix});
        }
        return false;
      }
      any_wired_ = true;
      if (const auto problem = problem_in(parsed.root(), agent.host)) {
        report_.push_back({name, Health::failed, shown + ": " + *problem, fix});
      } else if (const auto syntax = unreadable_for(agent.host, parsed)) {
        report_.push_back({name, Health::failed, shown + ": " + *syntax, "Make it plain JSON."});
      } else if (is_altered(text.text(), shown, agent.host)) {
        report_.push_back(
            {name, Health::warning, shown + ": its hooks are not as `init` writes them", fix});
      } else {
        report_.push_back({name, Health::ok, shown + ": every deadline is below its timeout"});
      }
      return true;
    } catch (const Error& error) {
      report_.push_back({name, Health::failed, error.what(), "Mend the file. " + fix});
      return false;
    }
  }

  static bool is_altered(const std::string& content, const std::string& name, Host host) {
    EditedText rewritten(content);
    add_hooks(rewritten, name, host);
    return rewritten.text() != content;
  }

  void check_off_switches(const Agent& agent) {
    std::vector<fs::path> files = {agent.hook_file(context_, Scope::user)};
    if (agent.host == Host::copilot)
      files.push_back(agent.base(context_, Scope::user) / "settings.json");
    if (!context_.worktree.empty()) {
      files.push_back(agent.hook_file(context_, Scope::project));
      if (agent.host == Host::claude)
        files.push_back(context_.worktree / ".claude/settings.local.json");
      if (agent.host == Host::copilot)
        files.push_back(context_.worktree / ".github/copilot/settings.json");
    }
    for (const fs::path& file : files) {
      EditedText text(read_file(file).value_or(""));
      std::optional<std::string> key;
      try {
        key = off_switch(JsonEditor(text, "").root());
      } catch (const Error&) {
        continue;  // a file that does not parse switches nothing off
      }
      if (!key) continue;
      report_.push_back({std::string(agent.name()), Health::failed,
                         context_.shown(file) + " switches the hooks off",
                         "Remove `" + *key + "` from it."});
    }
  }

  void check_git() {
    Diagnosis file = diagnose_hook_file();
    const bool is_called = file.state == Health::ok || in_git_settings_;
    if (file.state != Health::ok && in_git_settings_) {
      file.state = Health::note;
      file.detail =
          "for a git older than 2.54, " + file.detail + ". " + std::exchange(file.fix, "");
      if (context_.shares_hooks_folder() || context_.hooks_folder == "/dev/null") {
        file.detail = "a git older than 2.54 does not call the gate here";
      }
    }
    report_.push_back(std::move(file));
    check_settings_hook();
    if (context_.shares_hooks_folder()) {
      report_.push_back({"git", Health::note,
                         "the hooks folder " + context_.shown(context_.hooks_folder) +
                             " is shared: a change there affects every repository that uses it"});
    }
    if (!is_called) return;
    any_wired_ = true;
    check_last_call("git", "Push something, then look again.");
  }

  void check_settings_hook() {
    const std::string fix = init_command(Scope::project, "git");
    const bool is_there = has_settings_hook(context_);
    if (in_git_settings_) {
      report_.push_back({"git", Health::ok, "hook.gated in git's settings calls the gate"});
    } else if (is_there && context_.run({"git", "hook", "list", "pre-push"}).code < 2) {
      report_.push_back({"git", Health::warning, "hook.gated in git's settings is switched off",
                         "Unset `hook.gated.enabled` and `hook.pre-push.enabled`. " + fix});
    } else if (is_there) {
      report_.push_back(
          {"git", Health::note, "this git is too old to run hook.gated, in its settings"});
    } else if (git_runs_gate(context_.hooks_folder) && can_use_settings_hook(context_)) {
      report_.push_back({"git", Health::warning,
                         "git's settings lack hook.gated, which no hook manager can displace",
                         fix});
    }
  }

  Diagnosis diagnose_hook_file() const {
    const fs::path script = pre_push_script(context_.hooks_folder);
    const std::string fix = init_command(Scope::project, "git");
    if (git_runs_gate(context_.hooks_folder)) {
      return {"git", Health::ok, context_.shown(script) + " calls the gate"};
    }
    if (calls_gate(read_file(script).value_or(""))) {
      const bool by_husky = script.parent_path() != context_.hooks_folder;
      return {"git", Health::failed,
              context_.shown(context_.hooks_folder / "pre-push") +
                  " is not executable, so git skips it",
              by_husky ? "Run `npx husky`." : fix};
    }
    if (const auto shadowed = shadowed_hook(script)) return {"git", Health::failed, *shadowed, fix};
    return {"git", Health::warning,
            "no pre-push hook calls the gate, so a push inside a script is not seen", fix};
  }

  std::optional<std::string> shadowed_hook(const fs::path& script) const {
    const fs::path in_force = resolved(script.parent_path()) / "pre-push";
    std::vector<fs::path> wired;
    for (const auto& file : Record::of(context_, Scope::project).files) wired.push_back(file.first);
    if (std::ranges::count(wired, in_force) != 0) {
      return context_.shown(script) + " has been replaced or removed, and no longer calls the gate";
    }
    wired.push_back(context_.git_dir / "hooks/pre-push");
    for (const fs::path& file : wired) {
      if (file.filename() != "pre-push" || !calls_gate(read_file(file).value_or(""))) continue;
      return fmt::format("{} is shadowed: core.hooksPath sends git to {}", context_.shown(file),
                         context_.shown(context_.hooks_folder));
    }
    return std::nullopt;
  }

  void check_last_call(const std::string& host, const std::string& fix) {
    const UnixTime time = integer_at(last_calls_, "hosts." + host);
    if (time == 0) {
      report_.push_back({host, Health::warning, "has never called gated", fix});
    } else {
      report_.push_back({host, Health::ok, "last called at " + format_time(time)});
    }
  }

  // A hook that cannot find the shim says nothing, so only this check would show it.
  void check_short_path() {
    InstallContext editor = context_;
    editor.environment.set("PATH", "/usr/bin:/bin");
    const Finished found = editor.run(
        {"sh", "-c", fmt::format("PATH=\"{}\"; command -v gate-shim", shim_search_path)});
    const fs::path shim = trim(found.out);
    if (!found.ok() || !is_executable_file(shim)) {
      report_.push_back({"gate-shim", Health::failed,
                         "hooks do not find it under an editor's short PATH, and so do nothing",
                         "Run `gatectl init`."});
    } else if (resolved(shim) != resolved(context_.programs / "gate-shim")) {
      report_.push_back({"gate-shim", Health::warning,
                         "hooks find another copy: " + resolved(shim).string(),
                         "Run `gatectl init`, or remove that copy."});
    } else {
      report_.push_back({"gate-shim", Health::ok, "found under an editor's short PATH"});
    }
  }

  const InstallContext& context_;
  const json::value& last_calls_;
  const bool in_git_settings_;
  std::vector<Diagnosis> report_;
  bool any_wired_ = false;
};

}  // namespace

std::vector<Diagnosis> diagnose_hooks(const InstallContext& context,
                                      const json::value& last_calls) {
  return HookChecker(context, last_calls).check();
}

}  // namespace gated::ctl
