#pragma once

#include <functional>
#include <vector>

#include "findings/scan_results.hpp"
#include "git/outgoing.hpp"
#include "policy/policy.hpp"

// What a check of a whole tree needs and a push does not, since there no finding is old.
namespace gated::findings {

// The submodules, and the files whose LFS content is not here.
std::vector<IncompleteScan> unread_parts(const git::Repository& repository,
                                         const git::Outgoing& tree, const policy::Policy& policy);

using Rescan = std::function<std::vector<Occurrence>(std::vector<git::Object>)>;

// Lets the inline markers count that a published commit has too. `rescan` is the scanner whose
// occurrences they are.
void honour_published_markers(const git::Repository& repository, const git::Outgoing& tree,
                              const Rescan& rescan, std::vector<Occurrence>& occurrences);

}  // namespace gated::findings
