#pragma once

#include <vector>

#include "store/scan_cache.hpp"
#include "support/clock.hpp"
#include "support/json.hpp"

namespace gated::telemetry {

// For the last `days` days in UTC, today included. See schema/stats.schema.json.
json::object statistics(store::Database& database, const std::vector<store::ScanCounts>& scanners,
                        std::int64_t days, UnixTime now);

json::object cache_as_json(const store::ScanCounts& figures);

}  // namespace gated::telemetry
