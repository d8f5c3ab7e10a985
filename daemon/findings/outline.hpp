#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/site.hpp"

// Tells which function a line lies in, by indentation alone, so for any language.
namespace gated::findings {

// The digests are stored, so a change to them unties each waiver from its line.
struct OutlinedLine {
  std::uint64_t function = 0;
  std::uint64_t text = 0;  // less white space; 0 for a blank line or a comment
};
using Outline = std::vector<OutlinedLine>;

Outline outline_of(std::string_view source);

// Lines count from 1. Unknown if there is no such line.
Site site_at(const Outline& outline, int line);

}  // namespace gated::findings
