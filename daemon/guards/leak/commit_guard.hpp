#pragma once

#include "core/answer.hpp"
#include "guards/hook_context.hpp"
#include "store/database.hpp"

namespace gated::guards {

// Whether the line has a `git commit`, or what may be an alias for one. Starts nothing.
bool may_commit(const shell::Script& script);

// Refuses a commit that would add a secret or a key file. It plays the line's `git add` and
// `git commit` in a scratch index; what it cannot predict it leaves to the push gate.
Answer guard_commits(const HookContext& context, store::Database& database,
                     const fs::path& scratch);

}  // namespace gated::guards
