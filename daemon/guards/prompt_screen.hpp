#pragma once

#include "core/answer.hpp"
#include "guards/hook_context.hpp"

namespace gated::guards {

// Refuses a prompt that matches one of `prompt_screen.patterns`.
Answer screen_prompt(const HookContext& context);

}  // namespace gated::guards
