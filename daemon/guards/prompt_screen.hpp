#pragma once

#include "core/answer.hpp"
#include "guards/situation.hpp"

namespace gated::guards {

// Refuses a prompt that matches one of `prompt_screen.patterns`.
Answer screen_prompt(const Situation& situation);

}  // namespace gated::guards
