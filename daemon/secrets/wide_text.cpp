#include "secrets/wide_text.hpp"

#include <algorithm>

#include "support/ascii.hpp"

namespace gated {
namespace {

constexpr std::size_t shortest_wide_string = 12;

// How many text characters stand `width` apart from `at` on, with only NULs between them.
std::size_t wide_length(std::string_view bytes, std::size_t at, std::size_t width) {
  std::size_t length = 1;
  for (; at + width < bytes.size() && is_ascii_text(bytes[at + width]); at += width, ++length) {
    if (bytes[at + 1] != 0 || bytes[at + width / 2] != 0 || bytes[at + width - 1] != 0) break;
  }
  return length;
}

}  // namespace

std::size_t WideStrings::source_offset(std::size_t offset) const {
  const auto after =
      std::ranges::partition_point(stretches, [&](const Stretch& s) { return s.offset <= offset; });
  const Stretch& stretch = *std::prev(after);
  const std::size_t end = after == stretches.end() ? text.size() : after->offset;
  // The closing NUL has no place in the source, so it counts as the character before it.
  return stretch.source + (std::min(offset, end - 2) - stretch.offset) * stretch.width;
}

WideStrings wide_strings_in(std::string_view bytes) {
  WideStrings wide;
  for (std::size_t nul = bytes.find('\0', 1); nul != std::string_view::npos;
       nul = bytes.find('\0', nul + 1)) {
    const std::size_t at = nul - 1;
    if (!is_ascii_text(bytes[at])) continue;
    const std::size_t width = nul + 1 < bytes.size() && bytes[nul + 1] == 0 ? 4 : 2;
    const std::size_t length = wide_length(bytes, at, width);
    if (length < shortest_wide_string) continue;
    if (wide.text.empty()) wide.text += '\0';
    wide.stretches.push_back({wide.text.size(), at, width});
    for (std::size_t index = 0; index < length; ++index) wide.text += bytes[at + index * width];
    wide.text += '\0';
    nul = at + (length - 1) * width;
  }
  return wide;
}

}  // namespace gated
