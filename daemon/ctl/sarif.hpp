#pragma once

#include "support/json.hpp"

namespace gated::ctl {

// What `gatectl check --format json` prints, as a SARIF 2.1.0 log.
json::value to_sarif(const json::value& check_result);

}  // namespace gated::ctl
