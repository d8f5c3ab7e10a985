#pragma once

#include "command/push_plan.hpp"

// Plans for the tools that submit a stack of pull requests. Nothing where there is no repository.
namespace gated::command {

// Graphite runs `git push`, so git's hook sees the exact refs. Without it, every branch that may
// belong to the stack is judged.
std::optional<PushPlan> plan_graphite_push(CommandLine& line, const Action& push,
                                           const fs::path& scratch);

// Sapling keeps its commits' places to itself and is not sure to run git's hook, so it is refused.
std::optional<PushPlan> plan_sapling_push(const CommandLine& line, const Action& push);

}  // namespace gated::command
