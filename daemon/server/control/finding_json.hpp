#pragma once

#include "store/findings.hpp"
#include "store/waivers.hpp"
#include "support/json.hpp"

// Stored findings and waivers, as schema/findings.schema.json has them.
namespace gated::server {

json::value expiry_json(const store::Waiver& waiver);
json::value waiver_json(const store::Waiver& waiver);
json::object record_json(const store::FindingRecord& record);

}  // namespace gated::server
