#pragma once

#include <string>
#include <vector>

#include "ctl/setup/doctor.hpp"
#include "support/json.hpp"

namespace gated::ctl {

// One line for `gatectl status`, from its `team_cache`.
std::string summarise_team_cache(const json::value& cache);

// From the daemon's trial of the server. None if no server is set.
std::vector<Diagnosis> diagnose_team_cache(const json::value& trial);

}  // namespace gated::ctl
