#pragma once

#include "core/answer.hpp"
#include "guards/situation.hpp"

namespace gated::guards {

// Applies the [[steer]] rules to a call that is about to run.
Answer steer(const Situation& situation);

}  // namespace gated::guards
