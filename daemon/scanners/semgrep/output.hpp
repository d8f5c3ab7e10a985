#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/finding.hpp"
#include "scan/source_text.hpp"
#include "scanners/semgrep/rule_set.hpp"

namespace gated::scanners {

// The report of `semgrep scan --json`. Its texts are not redacted yet.
struct SemgrepReport {
  struct Match {
    Finding finding;
    std::int64_t begin = 0;  // byte offsets
    std::int64_t end = 0;
  };

  // What kept a file from being analysed in full, from the mildest to the worst.
  struct Problem {
    enum class Kind { none, syntax, analysis_cut_short, timeout, too_many_matches, engine };

    Kind kind = Kind::none;
    std::string type;  // in semgrep's words
    int line = 0;
    std::string rule;
  };

  struct File {
    bool scanned = false;
    Problem problem;
    std::vector<Match> matches;
  };

  std::map<std::string, File> files;
  std::set<std::string> rules_not_run;  // they need a newer or a paid engine
  std::string rule_error;
  std::string fatal_error;
};

// Nothing if the text is no such report.
std::optional<SemgrepReport> parse_semgrep_report(std::string_view text);

// A file's findings, with what semgrep leaves out worked out from the source.
std::vector<Finding> semgrep_findings(const std::vector<SemgrepReport::Match>& matches,
                                      const scan::SourceText& source, const RuleSet& rules);

// The grade and the texts, from a rule or from the `extra` of its match, which has the same fields.
Finding finding_of_rule(const json::value& rule);

}  // namespace gated::scanners
