#pragma once

#include "command/installs.hpp"
#include "support/environment.hpp"

namespace gated::guards {

// Whether the name means something of the user's own, which a public package only imitates: a
// program that is installed, a member of the workspace, or a scope with its own registry.
// Reads files, and throws if a manifest does not parse.
bool is_own_package(const command::Install& install, const command::Package& package,
                    const Environment& caller);

}  // namespace gated::guards
