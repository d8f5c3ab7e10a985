#pragma once

#include "core/answer.hpp"
#include "guards/hook_context.hpp"

namespace gated::guards {

// Refuses a write, by a tool or by the shell, that would put the mask in a secret's place.
Answer guard_masked_writes(const HookContext& context);

// If not, the guard has nothing to look at.
bool may_write_mask(const HookContext& context);

}  // namespace gated::guards
