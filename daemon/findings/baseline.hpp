#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "findings/scan_results.hpp"
#include "git/history.hpp"
#include "git/outgoing.hpp"
#include "scan/scanner.hpp"

// Tells the findings that a push brings from those that were there before.
namespace gated::findings {

// The published versions of each file, under its old name if it was renamed. A file that
// the push does not touch is its own.
std::map<std::string, std::vector<git::Object>> published_versions(
    const git::Repository& repository, const git::Outgoing& outgoing,
    const std::vector<git::Object>& files);

// `occurrences` are of one version of a file. Each old finding vouches for one new one, so a copy
// of a published flaw is new.
void match_code_findings(std::span<Occurrence> occurrences, std::span<const Finding> published);

// A secret that the target has is published wherever it shows up again.
void match_secrets(std::span<Occurrence> occurrences, const std::vector<Occurrence>& published);

bool is_touched(const Finding& finding, const std::vector<git::LineRange>& changes);

// The published lock files whose packages a push may only have moved: those that it deletes, and
// those beside a file with a new finding.
std::vector<git::Object> former_lock_files(const git::Repository& repository,
                                           const git::Outgoing& outgoing,
                                           const scan::Scanner& scanner,
                                           std::span<const Occurrence> occurrences);

// Marks the findings that such a file had too.
void match_packages(std::span<Occurrence> occurrences, const std::vector<Occurrence>& former,
                    const git::Outgoing& outgoing);

}  // namespace gated::findings
