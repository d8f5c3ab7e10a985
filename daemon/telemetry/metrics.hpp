#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/scan_cache.hpp"

namespace gated::telemetry {

using Attributes = std::map<std::string, std::string>;

struct Metric {
  enum class Kind { counter, gauge, histogram };

  struct Point {
    double value = 0;                   // of a histogram, the sum
    std::vector<std::int64_t> buckets;  // one for each bound, and one for the rest
  };

  std::string name;
  std::string description;
  std::string unit;
  Kind kind = Kind::counter;
  std::vector<double> bounds;
  std::map<Attributes, Point> points;
};

// What `gatectl stats` counts, since the database was made. Metrics with no point are left out.
std::vector<Metric> metrics(store::Database& database,
                            const std::vector<store::ScanCounts>& scanners);

}  // namespace gated::telemetry
