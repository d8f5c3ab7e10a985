#pragma once

#include <cstdint>
#include <string>

namespace gated {

// Seconds since 1970.
using UnixTime = std::int64_t;

UnixTime unix_now();

// In UTC; the format is strftime's.
std::string format_time(UnixTime time, const char* format = "%Y-%m-%dT%H:%M:%SZ");

}  // namespace gated
