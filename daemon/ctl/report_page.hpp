#pragma once

#include <string>

#include "support/json.hpp"

namespace gated::ctl {

// The files of config/report/ and the report's data as one HTML page.
std::string report_page(const json::value& report);

}  // namespace gated::ctl
