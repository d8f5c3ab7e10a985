#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/finding.hpp"

namespace gated::scanners {

struct GitleaksLeak {
  Finding finding;     // with the report's own file name and lines
  std::string secret;  // only to judge it by; it must not be kept or shown
};

// Nothing if the text is no JSON report.
std::optional<std::vector<GitleaksLeak>> parse_gitleaks_report(std::string_view text);

// Gitleaks exits with 0 after many failures, and tells of them only in its log.
struct GitleaksLog {
  std::optional<std::int64_t> bytes_scanned;
  bool complains = false;
};
GitleaksLog parse_gitleaks_log(std::string_view text);

}  // namespace gated::scanners
