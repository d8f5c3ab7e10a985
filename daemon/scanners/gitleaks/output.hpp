#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/finding.hpp"

namespace gated::scanners {

// The findings of a JSON report, with its own file names and lines, and nothing of the secrets but
// their fingerprints. Nothing if the text is no such report.
std::optional<std::vector<Finding>> parse_gitleaks_report(std::string_view text);

// Gitleaks exits with 0 after many failures, and tells of them only in its log.
struct GitleaksLog {
  std::optional<std::int64_t> bytes_scanned;
  bool complains = false;
};
GitleaksLog parse_gitleaks_log(std::string_view text);

}  // namespace gated::scanners
