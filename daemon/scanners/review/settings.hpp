#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace gated::scanners::review {

inline constexpr const char* scanner_name = "review";

// The [review] table, as it holds for one request. It is never off.
struct Settings {
  std::string agent;
  std::string model;
  std::vector<std::string> command;
  std::string url;
  std::string key_variable;
  std::int64_t max_cost_tokens = 0;
  std::int64_t max_daily_tokens = 0;
  std::chrono::seconds timeout{0};
  bool required = true;
  bool dismiss = false;
  bool is_asked_for = false;  // by a person, for this run
};

}  // namespace gated::scanners::review
