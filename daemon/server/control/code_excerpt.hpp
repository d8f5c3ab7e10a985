#pragma once

#include <string>
#include <vector>

#include "git/repository.hpp"
#include "store/findings.hpp"

namespace gated::server {

struct ExcerptLine {
  int number = 0;
  std::string text;
};

// The lines around a finding in the version that was scanned, with no secret in them. Empty if that
// version is gone. `known` are the repository's findings, which tell of secrets that only gitleaks
// can see.
std::vector<ExcerptLine> code_excerpt(const git::Repository& repository,
                                      const store::FindingRecord& record,
                                      const std::vector<store::FindingRecord>& known);

}  // namespace gated::server
