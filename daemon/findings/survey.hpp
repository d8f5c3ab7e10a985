#pragma once

#include <string>
#include <vector>

#include "findings/report.hpp"
#include "findings/stored.hpp"
#include "git/outgoing.hpp"

// Keeps where a repository stands: what its whole tree holds, and what nothing has examined.
namespace gated::findings {

// Keeps the findings and gaps of a check of the whole tree as the repository's latest survey. An
// earlier finding goes only if this check could have seen it. A failure is only logged.
void note_survey(store::Database& database, const std::string& repo, const Report& report,
                 const std::string& commit);

// A push that goes replaces the gaps of its files. Those of a stopped one last until the next push.
// `sent` is null if it is not known.
void note_push_gaps(store::Database& database, const std::string& repo, const Report& report,
                    const git::Outgoing* sent);

// The findings of pushes and of the survey, each once: the unresolved first, then the worst.
std::vector<store::FindingRecord> listed_findings(const StoredFindings& stored,
                                                  std::vector<store::FindingRecord> surveyed);

}  // namespace gated::findings
