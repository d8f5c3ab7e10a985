#pragma once

#include <string>
#include <string_view>
#include <vector>

// Measures and breaks text for a screen. Widths are in columns, and 0 is no limit.
namespace gated::ctl {

std::size_t columns_of(std::string_view text);

// Breaks one line at its spaces, and within a word only if that is too long. Never empty.
std::vector<std::string> wrapped(std::string_view line, std::size_t width);

// Ends in an ellipsis if some of it had to go.
std::string shortened(std::string_view line, std::size_t width);

struct ColumnNeeds {
  std::size_t whole = 0;  // its widest cell
  std::size_t word = 0;   // its widest word
};

// Widths that add up to `room` at most, unless that would leave them unreadable. Sentences give way
// before names and paths do.
std::vector<std::size_t> fitted_widths(const std::vector<ColumnNeeds>& columns, std::size_t room);

}  // namespace gated::ctl
