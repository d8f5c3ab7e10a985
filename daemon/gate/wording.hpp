#pragma once

#include <string>

#include "findings/report.hpp"
#include "gate/situation.hpp"

// The gate's refusals. Each names a way on.
namespace gated::gate {

// For a push that is denied, blocked or inconclusive.
std::string stop_text(const findings::Report& report, const Situation& situation);

// At the deadline: *pending*, or *inconclusive* if no daemon is there to go on.
std::string late_text(bool scans_go_on);
std::string own_command_text(const std::string& why, bool by_jj = false);
std::string name_the_folder_text();
std::string person_only_text(const std::string& command);

}  // namespace gated::gate
