#pragma once

#include "command/command_line.hpp"

namespace gated::command {

// Whether an option, setting or variable of the push itself may keep git from running its hook.
bool skips_hook(const CommandLine& line, const Action& push);

// Whether our pre-push hook is sure to see the push: it is there, and nothing in the line touches
// hooks.
bool hook_will_run(const CommandLine& line, const Action& push, const git::Repository& repository);

}  // namespace gated::command
