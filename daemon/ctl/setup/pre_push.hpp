#pragma once

#include <string_view>

#include "ctl/setup/plan.hpp"

namespace gated::ctl {

// The script that git's pre-push hook comes down to. Husky rewrites its own folder, and runs a
// script in the one above.
fs::path pre_push_script(const fs::path& hooks_folder);
bool calls_gate(std::string_view script);
bool git_runs_gate(const fs::path& hooks_folder);

// `in_git_settings` says that this file is not the only hook.
void install_pre_push(Plan& plan, bool in_git_settings);
void uninstall_pre_push(Plan& plan, const fs::path& script);

}  // namespace gated::ctl
