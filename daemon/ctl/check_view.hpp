#pragma once

#include "support/json.hpp"

namespace gated::ctl {

// The result of `gatectl check`, for a terminal.
void print_check_text(const json::value& result);

}  // namespace gated::ctl
