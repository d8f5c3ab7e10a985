#pragma once

#include <string>
#include <vector>

#include "findings/judge.hpp"
#include "store/findings.hpp"
#include "store/waivers.hpp"

namespace gated::findings {

// One repository's findings as they stand now, which a waiver's expiry changes by itself.
struct StoredFindings {
  StoredFindings(store::Database& database, const std::string& repo, const policy::Policy& policy);

  const store::Waiver* waiver_of(const store::FindingRecord& record) const;
  // By its id or the start of it, in any case, with or without the denial's brackets. Null if there
  // is none; throws Error if there are several. Sightings count.
  const store::FindingRecord* find(std::string_view given) const;
  const store::FindingRecord& require(std::string_view given) const;
  bool is_sighting(const store::FindingRecord& record) const;
  std::size_t count(store::Status status) const;

  std::vector<store::FindingRecord> records;    // that pushes have met
  std::vector<store::FindingRecord> sightings;  // that tell more than their records do
  std::vector<store::Waiver> waivers;
  bool local_waivers;  // whether those that are not shared count
};

// `commit` is the one that holds it, or empty if that does not exist.
store::FindingRecord record_of(const JudgedFinding& judged, std::string commit,
                               store::Status status);

// Keeps a report's findings where `show` and `waive` find them, and no list or count does. A
// failure is only logged.
void note_sightings(store::Database& database, const std::string& repo, const Report& report);

// What cannot be read excuses nothing.
Exceptions load_exceptions(store::Database& database, const std::string& repo,
                           const policy::Policy& policy);

}  // namespace gated::findings
