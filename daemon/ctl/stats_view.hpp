#pragma once

#include "support/json.hpp"

namespace gated::ctl {

// Prints what the `stats` control returns, as bars and tables.
void print_statistics(const json::value& statistics);

}  // namespace gated::ctl
