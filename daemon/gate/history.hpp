#pragma once

#include <vector>

#include "gate/fixes.hpp"
#include "store/findings.hpp"

// Keeps each finding's history, from its first refusal to its fix.
namespace gated::gate {

// What an evaluation means for that history. Working it out takes git; storing it does not.
struct HistoryUpdate {
  std::vector<ClosedFinding> closed;
  std::map<std::string, std::vector<std::string>> branches;  // that hold a flaw, by its commit
};

HistoryUpdate plan_history_update(store::Database& database, const PushEvaluation& evaluation,
                                  const Pusher& pusher);

// Stores the findings and counts attempts, all or nothing. Returns the findings that are now fixed.
std::vector<store::FindingRecord> save_history_update(store::Database& database,
                                                      const HistoryUpdate& update,
                                                      PushEvaluation& evaluation,
                                                      const Pusher& pusher);

}  // namespace gated::gate
