#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "findings/survey.hpp"
#include "git/history.hpp"

// Tells the findings that a push brings from those that were there before.
namespace gated::findings {

// The published versions of each flagged file, under its old name if it was renamed.
std::map<std::string, std::vector<git::Object>> published_versions(
    const git::Repository& repository, const git::Outgoing& outgoing,
    const std::vector<Sighting>& sightings);

// `sightings` are of one version of a file. Each old finding vouches for one new one, so a copy of
// a published flaw is new.
void match_code_findings(std::span<Sighting> sightings, std::span<const Finding> published);

// A secret that the target has is published wherever it shows up again.
void match_secrets(std::span<Sighting> sightings, const std::vector<Sighting>& published);

bool is_touched(const Finding& finding, const std::vector<git::LineRange>& changes);

}  // namespace gated::findings
