#pragma once

#include <vector>

#include "git/repository.hpp"
#include "store/findings.hpp"
#include "support/json.hpp"

namespace gated::server {

// The lines around a finding in the version that was scanned, each {"line", "text"}, with no secret
// in them. Empty if that version is gone. `known` are the repository's findings, which tell of
// secrets that only gitleaks can see.
json::array code_excerpt(const git::Repository& repository, const store::FindingRecord& record,
                         const std::vector<store::FindingRecord>& known);

// The same for each step of its flow before the sink, as {"code", "from_working_copy"}.
json::array step_excerpts(const git::Repository& repository, const store::FindingRecord& record,
                          const std::vector<store::FindingRecord>& known);

}  // namespace gated::server
