#pragma once

#include <vector>

#include "scan/scheduler.hpp"
#include "store/database.hpp"
#include "support/clock.hpp"
#include "support/json.hpp"

namespace gated::guards {

// For the last `days` days in UTC, today included. See schema/stats.schema.json.
json::object statistics(store::Database& database, const std::vector<scan::Statistics>& scanners,
                        std::int64_t days, UnixTime now);

}  // namespace gated::guards
