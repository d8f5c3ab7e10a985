#pragma once

#include "core/answer.hpp"
#include "guards/hook_context.hpp"

namespace gated::guards {

// Applies the [[steer]] rules to a call that is about to run.
Answer steer(const HookContext& context);

}  // namespace gated::guards
