#pragma once

#include <string>
#include <vector>

#include "support/json.hpp"

// What both the terminal and the summary say of a check, besides its findings.
namespace gated::ctl {

// The missing scanners, less those that bill.
std::vector<std::string> scanners_to_install(const json::value& check_result);

// One sentence on how the model review went, and what it cost. Empty if it is off.
std::string review_sentence(const json::value& check_result);

// Empty unless the team cache has a problem.
std::string team_cache_sentence(const json::value& check_result);

}  // namespace gated::ctl
