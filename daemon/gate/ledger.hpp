#pragma once

#include <vector>

#include "gate/absence.hpp"
#include "store/findings.hpp"

// Keeps each finding's history, from its first refusal to its fix.
namespace gated::gate {

// What an examination means for that history. Working it out takes git; storing it does not.
struct LedgerEntry {
  std::vector<Absence> gone;
  std::map<std::string, std::vector<std::string>> branches;  // that hold a flaw, by its commit
};

LedgerEntry draft_entry(store::Database& database, const Examination& examination);

// Stores the findings and counts attempts, all or nothing. Returns the findings that are now fixed.
std::vector<store::FindingRecord> post_entry(store::Database& database, const LedgerEntry& entry,
                                             Examination& examination, const Pusher& pusher);

}  // namespace gated::gate
