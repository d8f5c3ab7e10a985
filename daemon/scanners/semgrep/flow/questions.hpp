#pragma once

#include <string>

#include "scanners/semgrep/flow/facts.hpp"
#include "support/json.hpp"

namespace gated::scanners::flow {

// What the ids of a question's rules start with.
std::string prefix_of(Language language, const Question& question);

// The semgrep rules that answer it. `results` names the functions whose results count as origins.
json::array rules_for(Language language, const Question& question, const Names& results);

}  // namespace gated::scanners::flow
