#include <fmt/format.h>

#include <algorithm>

#include "common/paths.hpp"
#include "common/wired_mark.hpp"
#include "ctl/client.hpp"
#include "ctl/setup/bash_gate.hpp"
#include "ctl/setup/hook_file.hpp"
#include "ctl/setup/installer.hpp"
#include "ctl/setup/pre_push.hpp"
#include "ctl/setup/service.hpp"
#include "ctl/setup/settings_hook.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

bool is_named(const InitOptions& options, Host host) {
  return std::ranges::find(options.hosts, host) != options.hosts.end();
}

std::vector<const Agent*> agents_to_wire(const InstallContext& context,
                                         const InitOptions& options) {
  const bool has_place = context.can_wire_agents(options.scope);
  std::vector<const Agent*> chosen;
  for (const Agent& agent : agents()) {
    if (options.hosts.empty() ? has_place && agent.is_installed(context)
                              : is_named(options, agent.host)) {
      chosen.push_back(&agent);
    }
  }
  if (!has_place && !chosen.empty()) {
    throw Error("no_worktree", "A bare repository has no place for an agent's hooks. Add --user.");
  }
  return chosen;
}

void plan_agent(Plan& plan, const Agent& agent, bool in_git_settings) {
  const fs::path file = agent.hook_file(plan.context, plan.scope);
  const std::string name = plan.context.shown(file);
  std::vector<Handler> replaced;
  plan.install(file, [&](EditedText& text) {
    replaced = bash_gate_handlers(JsonEditor(text, name).root(), agent.host);
    add_hooks(text, name, agent.host);
    if (const auto syntax = unreadable_for(agent.host, JsonEditor(text, name))) {
      plan.notes.push_back(fmt::format("Warning: {} is not gated until you make {} plain JSON: {}.",
                                       agent.title, name, *syntax));
    }
  });
  if (!replaced.empty()) carry_over_bash_gate(plan, file, replaced.front().command);
  const std::string_view trust = plan.scope == Scope::user ? agent.user_trust : agent.project_trust;
  if (!trust.empty()) plan.notes.push_back(fmt::format("{}: {}", agent.title, trust));
  if (!agent.blind_spot.empty() && (!in_git_settings || plan.scope == Scope::user))
    plan.notes.push_back(fmt::format("{}: {}", agent.title, agent.blind_spot));
}

// A global core.hooksPath would switch off every repository's own hooks, so none is set.
void plan_hook_file(Plan& plan, bool in_git_settings) {
  const InstallContext& context = plan.context;
  const std::string folder = context.shown(context.hooks_folder);
  const bool is_shared = context.shares_hooks_folder();
  const bool spares_it =
      is_shared && plan.scope == Scope::project && !git_runs_gate(context.hooks_folder);
  if (in_git_settings && (spares_it || context.hooks_folder == "/dev/null")) {
    plan.notes.push_back(
        fmt::format("The hooks folder {} is {}, so it was left alone. Only git 2.54 or later calls "
                    "the gate here.",
                    folder, is_shared ? "shared with other repositories" : "no folder"));
    return;
  }
  install_pre_push(plan, in_git_settings);
  if (is_shared) {
    plan.notes.push_back(fmt::format(
        "The hooks folder {} is shared: pushes are now gated in every repository that uses it.",
        folder));
  }
}

void plan_git(Plan& plan, bool in_git_settings) {
  const InstallContext& context = plan.context;
  if (!context.hooks_folder.empty()) plan_hook_file(plan, in_git_settings);
  if (in_git_settings) install_settings_hook(plan);
  if (!context.git_dir.empty()) {
    plan.install_whole(context.common_dir / wired_mark,
                       "While this file is here, gated says so if git's pre-push hook is lost.\n");
  }
  if (plan.scope == Scope::user) {
    plan.notes.emplace_back(
        "Git keeps hooks by repository: run `gatectl init --host git` in each, so that pushes from "
        "scripts are gated too.");
  }
}

Plan plan_hooks(const InstallContext& context, const InitOptions& options,
                std::vector<std::string>& wired) {
  Plan plan{context, options.scope, Record::of(context, options.scope)};
  const std::vector<const Agent*> chosen = agents_to_wire(context, options);
  const bool wires_git = options.hosts.empty() || is_named(options, Host::git);
  const bool in_git_settings =
      wires_git ? can_use_settings_hook(context) : settings_hook_runs(context);
  for (const Agent* agent : chosen) {
    plan_agent(plan, *agent, in_git_settings);
    wired.emplace_back(agent->title);
  }
  if (wires_git) {
    plan_git(plan, in_git_settings);
    if (!context.hooks_folder.empty()) wired.emplace_back("git");
  } else if (!context.git_dir.empty() && !in_git_settings && !git_runs_gate(context.hooks_folder)) {
    plan.notes.emplace_back(
        "A push inside a script is gated only after `gatectl init --host git`.");
  }
  const bool has_place = context.can_wire_agents(options.scope);
  if (options.kit && (!chosen.empty() || (options.hosts.empty() && has_place))) {
    install_kit(plan, chosen);
  } else if (!options.kit && has_place && has_kit(context, options.scope)) {
    plan.notes.push_back(fmt::format(
        "The kit was installed before, and stays. To take it out, run `gatectl uninstall{}` first.",
        options.scope == Scope::user ? " --user" : ""));
  }
  if (chosen.empty() && options.hosts.empty()) {
    plan.notes.emplace_back("No agent was found. Name one with `gatectl init --host NAME`.");
  }
  return plan;
}

// The unit listens at the usual place, which GATED_HOME or a very long home folder would move.
std::optional<Service> service_to_install(const InstallContext& context,
                                          const InitOptions& options) {
  if (!options.service || !context.environment.get("GATED_HOME").empty()) return std::nullopt;
  if (!resolve_paths().socket.ends_with("/.local/state/gated/gated.sock")) return std::nullopt;
  return Service::available(context);
}

Plan plan_machine(const InstallContext& context, const std::optional<Service>& service) {
  Plan plan{context, Scope::user, Record::of_machine(context)};
  for (const char* program : {"gate-shim", "gated"}) {
    if (!is_executable_file(context.programs / program)) {
      throw Error("incomplete", fmt::format("{} is missing from {}. Install gated again.", program,
                                            context.programs.string()));
    }
    plan.changes.link(context.data_folder() / "bin" / program, context.programs / program);
  }
  for (const KitFile& file : service ? service->files : std::vector<KitFile>()) {
    plan.install_whole(file.path, file.content);
  }
  return plan;
}

std::string start_service(const InstallContext& context, const Service& service, bool changed) {
  const bool loaded = context.run(service.running).ok();
  if (loaded && !changed) return "The daemon is a " + service.manager + " service.";
  if (loaded) run_commands(context, service.stop);
  // A daemon that was started on demand holds the lock and the socket.
  context.run({context.programs / "gatectl", "stop"});
  if (const auto problem = run_commands(context, service.start)) {
    return "The service did not start, so the daemon will start on demand. " + *problem;
  }
  return "The daemon is now a " + service.manager + " service.";
}

void record_scanners(std::vector<std::string>& notes) {
  std::vector<std::string> found = {"built-in secrets"};
  const json::value reply = ask_daemon("record_scanners");
  for (const json::value& scanner : array_at(reply, "scanners")) {
    const std::string name = text_at(scanner, "name");
    const std::string path = text_at(scanner, "path");
    if (!path.empty()) found.push_back(fmt::format("{} ({})", name, path));
    const std::string warning = text_at(scanner, "warning");
    const std::string lost = text_at(scanner, "lost_without");
    if (!path.empty() && !warning.empty()) notes.push_back(warning);
    if (path.empty() && !lost.empty()) {
      const std::string install = text_at(scanner, "install");
      notes.push_back(
          fmt::format("{} was not found, so {}. Install it{} and run `gatectl init` again.", name,
                      lost, install.empty() ? "" : " (`" + install + "`)"));
    }
  }
  notes.push_back("Scanners: " + join(found, ", ") + ".");
  notes.emplace_back(
      "Your own model can also review each push, at a cost in tokens: try `gatectl check "
      "--review`.");
}

}  // namespace

void require_place(const InstallContext& context, Scope scope) {
  if (scope == Scope::user || !context.git_dir.empty()) return;
  throw Error("no_repository",
              "This folder is not in a git repository. Go to one, or add --user for the hooks that "
              "apply in every folder.");
}

void init(const InstallContext& context, const InitOptions& options) {
  require_place(context, options.scope);
  std::vector<std::string> wired;
  Plan plan = plan_hooks(context, options, wired);
  const std::optional<Service> service = service_to_install(context, options);
  Plan machine = plan_machine(context, service);

  if (!options.dry_run) {
    plan.changes.require_writable();
    machine.commit();
    plan.commit();
    const bool changed = !machine.changes.steps().empty();
    if (service) plan.notes.push_back(start_service(context, *service, changed));
  }
  plan.changes.print(context);
  machine.changes.print(context);
  if (!options.dry_run) record_scanners(plan.notes);
  for (const std::string& note : plan.notes) fmt::print("{}\n", styled(note, Style::plain));

  const bool idle = plan.changes.steps().empty() && machine.changes.steps().empty();
  const std::string summary =
      options.dry_run
          ? "This was a dry run: nothing was changed."
          : fmt::format("{}: {}. Check with `gatectl doctor`.", idle ? "Already gated" : "Gated",
                        wired.empty() ? "nothing" : join(wired, ", "));
  fmt::print("{}\n", styled(summary, Style::bold));
}

}  // namespace gated::ctl
