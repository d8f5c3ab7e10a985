#pragma once

#include "gate/evaluation.hpp"

// Attempts are counted for a flaw in all its forms, once for each refused push. The findings of one
// rule in one file of a push share their count.
namespace gated::gate {

// Gives each blocking flaw the attempt that this push would be.
void next_attempts(store::Database& database, PushEvaluation& evaluation, const Pusher& pusher);

// The same, and stores the counts. Each finding must then be saved with its tally.
void count_attempts(store::Database& database, PushEvaluation& evaluation, const Pusher& pusher);

}  // namespace gated::gate
