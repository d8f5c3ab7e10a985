#pragma once

#include "findings/scan_results.hpp"
#include "store/findings.hpp"

// Tells one flaw in a new form from another flaw.
namespace gated::gate {

// What a push has to do with an earlier finding.
struct Kinship {
  bool is_same_work = false;    // it carries on the branch or the commit that was refused
  bool is_same_author = false;  // the same agent was refused
  bool is_still_seen = false;   // it has the earlier finding too
};

// Whether `now` is the earlier flaw: unchanged, reworded or moved. `is_new` says that this work did
// not have it before.
bool continues(const store::FindingRecord& earlier, const findings::Occurrence& now,
               const Kinship& kinship, bool is_new);

}  // namespace gated::gate
