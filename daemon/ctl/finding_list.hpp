#pragma once

#include "support/json.hpp"

namespace gated::ctl {

// What `gatectl findings` prints, for one repository or for all.
void print_finding_list(const json::value& result, bool is_filtered);

}  // namespace gated::ctl
