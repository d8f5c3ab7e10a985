#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace gated {

// Where in its file a finding lies, as digests that survive a shift of lines. It tells apart twins:
// findings with the same file, rule and flagged text.
struct Site {
  static constexpr std::size_t context_lines = 4;

  std::uint64_t function = 0;  // 0 if the file was not read
  std::uint64_t line = 0;
  // The line above, the two above, and so on. Each is 0 if a twin in that function has the same.
  std::array<std::uint64_t, context_lines> above{};
  std::uint64_t call = 0;  // the name of the first call to which the line hands data, if any
  int ordinal = 0;         // among the twins in that function
  int twins = 1;           // in that function, with this one

  bool is_known() const { return function != 0; }
  bool operator==(const Site&) const = default;
};

// As it is stored. Text that is no site gives an unknown one.
std::string site_text(const Site& site);
Site site_from(const std::string& text);

}  // namespace gated
