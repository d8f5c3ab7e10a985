#pragma once

#include <string>

#include "ctl/setup/plan.hpp"

namespace gated::ctl {

// Sets `scope = "changed"` in a settings file, unless it has a scope. Returns whether it now does.
bool add_changed_scope(EditedText& settings);

// Keeps the rule of a bash gate whose hook, `command`, is being replaced.
void carry_over_bash_gate(Plan& plan, const fs::path& hook_file, const std::string& command);

}  // namespace gated::ctl
