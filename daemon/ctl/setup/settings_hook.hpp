#pragma once

#include "ctl/setup/plan.hpp"

// From 2.54, git also runs hooks that its settings name. Neither core.hooksPath nor a hook manager
// displaces one. An older git ignores it, so the hook file is still needed.
namespace gated::ctl {

// Whether the git on PATH is new enough, and this is a repository.
bool can_use_settings_hook(const InstallContext& context);
// Whether that git would run it.
bool settings_hook_runs(const InstallContext& context);
bool has_settings_hook(const InstallContext& context);

void install_settings_hook(Plan& plan);
void uninstall_settings_hook(Plan& plan, const fs::path& settings_file);

}  // namespace gated::ctl
