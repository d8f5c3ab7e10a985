#pragma once

#include <string>

#include "findings/report.hpp"
#include "gate/situation.hpp"

// What the gate says to the person who can lift a refusal.
namespace gated::gate {

// The way past a failed scan that scanning again will not mend; empty if there is no such scan.
std::string remedy_in(const findings::Report& report);

// The commands that apply to a stopped push, and where to run them.
std::string ways_on(const findings::Report& report, const Situation& situation);

// A message that stands alone. Empty if the agent can still mend the push by itself.
std::string stop_notice(const findings::Report& report, const Situation& situation);

std::string person_only_notice(const std::string& command);

}  // namespace gated::gate
