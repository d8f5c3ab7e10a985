#pragma once

#include "ctl/command.hpp"

namespace gated::ctl {

// Plays an agent's pushes through the real shim, daemon and scanners, all in a scratch folder.
int run_demo(const Arguments& arguments);

}  // namespace gated::ctl
