#pragma once

#include "command/push_plan.hpp"

namespace gated::command {

// For `jj git push` and `jj gerrit upload`. They run no git hook, so each is judged or refused.
// Nothing if it sends nothing.
std::optional<PushPlan> plan_jj_push(const CommandLine& line, const Action& push,
                                     const fs::path& scratch);

}  // namespace gated::command
