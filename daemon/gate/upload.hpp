#pragma once

#include "command/push_plan.hpp"
#include "core/event.hpp"

namespace gated::gate {

// The push that would do what the upload does. Its commit is made in a scratch folder, on the
// remote's branch as the repository at `cwd` last saw it.
command::Push push_for(const Upload& upload, const fs::path& cwd, const Environment& caller,
                       const fs::path& scratch);

}  // namespace gated::gate
