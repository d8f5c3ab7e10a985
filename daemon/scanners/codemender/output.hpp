#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scan/result.hpp"
#include "scan/source_text.hpp"
#include "support/process.hpp"

namespace gated::scanners {

// One row of `cm report --format json`. Its texts are not redacted yet.
struct CmRow {
  std::string id;
  std::string path;
  std::string status;  // in upper case
  std::string title;
  std::string cwe;
  Severity severity = Severity::critical;
  int line = 0;
  int end_line = 0;
};

// Nothing if the text is no such report, or says that it is incomplete.
std::optional<std::vector<CmRow>> parse_cm_report(std::string_view text);

// The rows that still stand, as findings that keep their rule and fingerprint from scan to scan.
std::vector<Finding> cm_findings(const std::vector<CmRow>& rows, const scan::SourceText& source);

// Whether `cm find` scanned its file. It can exit with 0 when it did not.
scan::Result cm_find_coverage(const Finished& done);

// A run that did not end well, with set-up errors named as such.
scan::Result cm_failure(std::string_view command, const Finished& done);

}  // namespace gated::scanners
