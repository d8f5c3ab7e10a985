#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gate/evaluation.hpp"
#include "store/findings.hpp"

// Tells a flaw that is gone from one that moved, one that gated lost sight of, and one that a push
// merely says nothing about.
namespace gated::gate {

// What a push shows of a refused finding whose file it rewrites or drops, and which it does not
// have.
struct Evidence {
  bool own_scan_failed = false;  // of one of its files; or its scanner took no part
  bool any_scan_failed = false;
  bool has_successor = false;  // a new blocking finding is the same flaw
  bool is_downgraded = false;  // a new finding that stops nothing is
  bool may_be_hidden = false;  // see BlindSpots
};

// The status in which the finding closes; nothing if it stays as it is.
std::optional<store::Status> fate_of(const Evidence& evidence);

struct ClosedFinding {
  store::FindingRecord record;
  store::Status status = store::Status::fixed;
  std::string dropped_from;  // the branch; empty if a file was rewritten, which settles them all
};

// Among the findings that stopped an earlier push of one of these branches.
std::vector<ClosedFinding> find_closed(const store::Findings& findings,
                                       const PushEvaluation& evaluation, const Pusher& pusher);

}  // namespace gated::gate
