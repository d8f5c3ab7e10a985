#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gated {

// The stretches of wide ASCII within other bytes, in any order or alignment: what a program
// holds, or what PowerShell appends to a narrow file.
struct WideStrings {
  struct Stretch {
    std::size_t offset = 0;  // in `text`
    std::size_t source = 0;
    std::size_t width = 0;
  };

  std::string text;  // narrowed, with a NUL on either side of each stretch
  std::vector<Stretch> stretches;

  std::size_t source_offset(std::size_t offset) const;
};

WideStrings wide_strings_in(std::string_view bytes);

}  // namespace gated
