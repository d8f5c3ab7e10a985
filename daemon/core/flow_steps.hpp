#pragma once

#include <string>
#include <vector>

#include "core/finding.hpp"
#include "support/json.hpp"

// The steps of a flow, as they are stored and shown. They must be redacted already.
namespace gated {

json::array steps_json(const std::vector<FlowStep>& steps);
std::vector<FlowStep> steps_from_json(const json::array& steps);

// A numbered line for each step, each after a line break. A long flow loses its middle.
std::string steps_text(const std::vector<FlowStep>& steps);

}  // namespace gated
