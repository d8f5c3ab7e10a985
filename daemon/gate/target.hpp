#pragma once

#include "command/push_plan.hpp"
#include "git/outgoing.hpp"
#include "store/database.hpp"

// What the target of a push is known to have, without asking it over the network.
namespace gated::gate {

git::Range range_of(store::Database& database, const command::Push& push);

// Notes where each remote points, so that a later change of its URL is seen as one.
void note_remotes(store::Database& database, const git::Repository& repository);

}  // namespace gated::gate
