#include <fmt/format.h>

#include <algorithm>

#include "common/paths.hpp"
#include "common/wired_mark.hpp"
#include "ctl/setup/hook_file.hpp"
#include "ctl/setup/installer.hpp"
#include "ctl/setup/pre_push.hpp"
#include "ctl/setup/service.hpp"
#include "ctl/setup/settings_hook.hpp"
#include "ctl/terminal.hpp"

namespace gated::ctl {
namespace {

void uninstall_agents(Plan& plan) {
  for (const Agent& agent : agents()) {
    const fs::path file = agent.hook_file(plan.context, plan.scope);
    plan.uninstall(
        file, [&](EditedText& text) { remove_hooks(text, plan.context.shown(file), agent.host); },
        "{}\n");
  }
  uninstall_kit(plan);
}

// A repository that `init --user` wired cannot be told, once it has moved, from one wired by
// itself.
void note_lost_git_folders(Plan& plan) {
  if (plan.scope != Scope::user) return;
  for (const auto& file : plan.record.files) {
    const fs::path folder = file.first.parent_path();
    if (file.first.filename() != wired_mark || fs::exists(folder)) continue;
    plan.notes.push_back(plan.context.shown(folder) +
                         " has gone. If it was moved and git still calls the gate there, run "
                         "`gatectl uninstall` in its new place.");
  }
}

// core.hooksPath may have changed since `init`, and several installs may share one hook.
void uninstall_git(Plan& plan, const std::vector<Record>& others) {
  std::set<fs::path> scripts;
  if (plan.scope == Scope::project) {
    scripts.insert(resolved(pre_push_script(plan.context.hooks_folder).parent_path()) / "pre-push");
  }
  for (const auto& file : plan.record.files) {
    if (file.first.filename() == "pre-push") scripts.insert(file.first);
  }
  for (const fs::path& script : scripts) {
    const auto claims = [&](const Record& other) { return other.files.contains(script); };
    if (std::ranges::none_of(others, claims)) {
      uninstall_pre_push(plan, script);
    } else {
      plan.notes.push_back("Kept " + plan.context.shown(script) +
                           ", which another `init` also wired.");
    }
  }
}

// `init --user` may have been run in several repositories.
void uninstall_from_git_folders(Plan& plan, const std::vector<Record>& others) {
  std::set<fs::path> marks;
  if (plan.scope == Scope::project) marks.insert(resolved(plan.context.common_dir / wired_mark));
  for (const auto& file : plan.record.files) {
    if (file.first.filename() == wired_mark) marks.insert(file.first);
  }
  for (const fs::path& mark : marks) {
    const auto claims = [&](const Record& other) { return other.files.contains(mark); };
    if (std::ranges::any_of(others, claims)) continue;
    uninstall_settings_hook(plan, mark.parent_path() / "config");
    if (fs::exists(mark)) plan.changes.remove(mark);
  }
}

void uninstall_from_machine(const InstallContext& context) {
  Plan plan{context, Scope::user, Record::of_machine(context)};
  for (const Service& service : Service::all(context)) {
    if (!plan.record.files.contains(resolved(service.files.front().path))) continue;
    if (const auto problem = run_commands(context, service.stop)) fmt::print("{}\n", *problem);
    for (const KitFile& file : service.files) {
      if (fs::exists(file.path)) plan.changes.remove(file.path);
    }
  }
  for (const char* program : {"gate-shim", "gated"}) {
    const fs::path link = context.data_folder() / "bin" / program;
    if (fs::is_symlink(link)) plan.changes.remove(link);
  }
  remove_tree(plan.record.location.parent_path());
  plan.commit_removal();
  plan.changes.print(context);
}

}  // namespace

void uninstall(const InstallContext& context, Scope scope) {
  require_place(context, scope);
  Plan plan{context, scope, Record::of(context, scope)};
  const std::vector<Record> others = plan.record.others();
  if (context.can_wire_agents(scope)) uninstall_agents(plan);
  uninstall_git(plan, others);
  uninstall_from_git_folders(plan, others);
  note_lost_git_folders(plan);
  const fs::path settings = resolved(resolve_paths().config_file());
  const auto needs_settings = [&](const Record& other) { return other.files.contains(settings); };
  if (std::ranges::none_of(others, needs_settings)) {
    plan.uninstall(settings, [](EditedText&) {});
  }

  plan.commit_removal();
  plan.changes.print(context);
  if (others.empty()) uninstall_from_machine(context);
  for (const std::string& note : plan.notes) fmt::print("{}\n", styled(note, Style::plain));
  const std::string where = scope == Scope::user ? "your user settings" : "this repository";
  const std::string summary = plan.changes.steps().empty()
                                  ? "There was nothing to take out of " + where + "."
                                  : "gated is out of " + where + ". Its history is kept.";
  fmt::print("{}\n", styled(summary, Style::bold));
}

}  // namespace gated::ctl
