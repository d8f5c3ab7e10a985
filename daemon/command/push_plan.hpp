#pragma once

#include <string>
#include <vector>

#include "command/command_line.hpp"
#include "command/push.hpp"

// Turns what a checkpoint is given into pushes to judge.
namespace gated::command {

// One plan for each push in the line that may send something.
std::vector<PushPlan> plan_pushes(CommandLine& line, const fs::path& scratch);

// From the arguments, stdin and surroundings that git gives its pre-push hook.
Push read_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                   const fs::path& cwd, const Environment& caller);

}  // namespace gated::command
