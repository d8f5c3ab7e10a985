#pragma once

#include <cstdint>

namespace gated {

// Where in its file a finding lies, as digests that survive a shift of lines. It tells apart twins:
// findings with the same file, rule and flagged text.
struct Site {
  std::uint64_t function = 0;  // 0 if the file was not read
  std::uint64_t line = 0;
  std::uint64_t line_above = 0;
  int ordinal = 0;  // among the twins in that function
  int twins = 1;    // in that function, with this one

  bool is_known() const { return function != 0; }
  bool operator==(const Site&) const = default;
};

}  // namespace gated
