#pragma once

#include <vector>

#include "gate/advisory_wording.hpp"
#include "gate/evaluation.hpp"
#include "store/findings.hpp"
#include "support/json.hpp"

// A push's outcome as JSON, for the audit log and for `gatectl check`.
namespace gated::gate {

json::object finding_json(const findings::JudgedFinding& judged);
json::object incomplete_scan_json(const findings::IncompleteScan& incomplete);
json::object uncovered_json(const findings::UncoveredLanguage& uncovered);

std::vector<json::object> audit_events(const PushEvaluation& evaluation, const Pusher& pusher,
                                       findings::Outcome outcome,
                                       const std::vector<store::FindingRecord>& fixed = {},
                                       const UnverifiedTag& tag = {});

}  // namespace gated::gate
