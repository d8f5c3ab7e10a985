#pragma once

#include <string>
#include <vector>

#include "findings/judge.hpp"
#include "store/findings.hpp"
#include "store/waivers.hpp"

namespace gated::findings {

// One repository's findings as they stand now, which a waiver's expiry changes by itself.
struct StoredFindings {
  StoredFindings(store::Database& database, const std::string& repo);

  const store::Waiver* waiver_of(const store::FindingRecord& record) const;
  // By its id or the start of it, in any case, with or without the denial's brackets. Null if there
  // is none; throws Error if there are several.
  const store::FindingRecord* find(std::string_view given) const;
  const store::FindingRecord& require(std::string_view given) const;
  std::size_t count(store::Status status) const;

  std::vector<store::FindingRecord> records;
  std::vector<store::Waiver> waivers;
};

// What cannot be read excuses nothing.
Exceptions load_exceptions(store::Database& database, const std::string& repo);

}  // namespace gated::findings
