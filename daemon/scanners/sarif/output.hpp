#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/finding.hpp"
#include "scan/source_text.hpp"

namespace gated::scanners {

// A result or an error of a SARIF report. Its texts are the tool's, and not yet redacted.
struct SarifResult {
  enum class Place { file, nowhere, elsewhere };

  Place place = Place::nowhere;
  std::string path;  // one of the snapshot's files, if the place is a file
  int line = 0;
  int end_line = 0;
  int offset = -1;  // for a tool that gives no line
  std::string rule;
  std::string cwe;
  Severity severity = Severity::medium;
  std::string message;
  std::string fix;
  bool suppressed = false;
};

struct SarifReport {
  enum class State { valid, invalid, unsuccessful };

  State state = State::valid;
  std::string problem;  // unless valid; redacted
  std::vector<SarifResult> results;
  std::vector<SarifResult> errors;  // that the tool met in a run that it calls successful
};

// `files` are those in the folder `root`, by their paths there. No file is opened.
SarifReport parse_sarif_report(std::string_view text, const std::string& root,
                               const std::set<std::string>& files);

// The finding, less its path, for a result in a file with this text.
Finding sarif_finding(const std::string& scanner, const SarifResult& result,
                      const scan::SourceText& source);

}  // namespace gated::scanners
