#pragma once

#include <string>

#include "findings/report.hpp"

// What the gate says of a push that goes.
namespace gated::gate {

// What marks a push that goes although a scan failed. Both are empty if there is nothing to tag
// yet.
struct UnverifiedTag {
  std::string name;
  std::string error;  // why it could not be made
};

// Empty if there is nothing to say.
std::string advisory_text(const findings::Report& report, const UnverifiedTag& tag);

std::string missing_scanners_text(const findings::Report& report);

}  // namespace gated::gate
