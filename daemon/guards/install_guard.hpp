#pragma once

#include "guards/hook_context.hpp"

namespace gated::guards {

// Whether `guard_installs` has anything to look up. Touches no file.
bool may_install(const HookContext& context);

// Refuses a line that would install or run a package which the indexes in `advisories` list as
// malicious. Starts no process.
Answer guard_installs(const HookContext& context, const fs::path& advisories);

}  // namespace gated::guards
