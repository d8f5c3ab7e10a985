#pragma once

#include "command/push_plan.hpp"
#include "store/lessons.hpp"

namespace gated::gate {

// Commits the waiting lessons, if the push will carry the commit and nothing of the user's can be
// upset by it; otherwise they wait. Returns whether it made a commit.
bool commit_lessons(store::Database& database, const command::Push& push);

}  // namespace gated::gate
