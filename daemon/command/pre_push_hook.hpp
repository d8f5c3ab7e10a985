#pragma once

#include "command/simulation.hpp"

namespace gated::command {

// Whether our pre-push hook is sure to see the push: it is there, and nothing in the line touches
// hooks.
bool hook_will_run(const CommandLine& line, const Action& push, const git::Repository& repository);

// For a push that no hook is sure to see: why it may send more than the simulation shows, if so.
std::optional<std::string> why_unseen_change_may_ride(const Simulation& simulation,
                                                      const CommandLine& line, const Action& push);

}  // namespace gated::command
