#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/site.hpp"

// Tells which function a line lies in, by indentation alone, so for any language.
namespace gated::findings {

// The digests are stored, so a change to them unties each waiver from its line.
struct OutlinedLine {
  std::uint64_t function = 0;
  std::uint64_t text = 0;  // less white space; 0 for a blank line or a comment
  std::uint64_t call = 0;  // see Site
};
using Outline = std::vector<OutlinedLine>;

struct CodeLine {
  OutlinedLine outlined;
  std::string_view code;                        // empty for a blank line or a comment
  std::span<const std::uint64_t> names_around;  // of the functions and classes that it lies in
};

std::uint64_t name_digest(std::string_view name);

void walk_lines(std::string_view source, const std::function<void(const CodeLine&)>& visit);
Outline outline_of(std::string_view source);

// Lines count from 1. Unknown if there is no such line.
Site site_at(const Outline& outline, int line);

}  // namespace gated::findings
