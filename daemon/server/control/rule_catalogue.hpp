#pragma once

#include "policy/policy.hpp"
#include "scanners/semgrep/rule_library.hpp"
#include "support/json.hpp"

namespace gated::server {

// Each rule as rules.schema.json has it: those loaded, the bundled ones even if they are not, and
// the built-in secret rules.
json::array rule_catalogue(const scanners::LoadedRules& loaded, const policy::Policy& policy);

}  // namespace gated::server
