#include "secrets/wide_text.hpp"

#include <algorithm>

#include "support/ascii.hpp"

namespace gated {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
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

std::optional<WideDecoder> WideDecoder::for_file(std::string_view head) {
  // UTF-32 goes first: its little-endian mark starts with UTF-16's.
  for (const std::size_t width : {4, 2}) {
    for (const bool big_endian : {false, true}) {
      if (WideDecoder decoder(width, big_endian); decoder.fits(head)) return decoder;
    }
  }
  return std::nullopt;
}

char32_t WideDecoder::unit_at(const char* bytes) const {
  char32_t unit = 0;
  for (std::size_t index = 0; index < width_; ++index) {
    unit = unit << 8 | static_cast<unsigned char>(bytes[big_endian_ ? index : width_ - 1 - index]);
  }
  return unit;
}

bool WideDecoder::fits(std::string_view head) const {
  const std::size_t units = head.size() / width_;
  if (units == 0) return false;
  if (unit_at(head.data()) == byte_order_mark) return true;
  if (head.find('\0') == std::string_view::npos) return false;
  std::size_t plain = 0;
  for (std::size_t index = 0; index < units; ++index) {
    const char32_t unit = unit_at(head.data() + index * width_);
    plain += unit < 0x80 && is_ascii_text(static_cast<char>(unit)) ? 1 : 0;
  }
  return plain * 4 > units;
}

std::string WideDecoder::decode(std::string_view bytes) {
  partial_ += bytes;
  std::string text;
  std::size_t at = 0;
  for (; at + width_ <= partial_.size(); at += width_) {
    const char32_t unit = unit_at(partial_.data() + at);
    if (unit != byte_order_mark) text += static_cast<char>(unit < 0x80 ? unit : unit | 0x80);
  }
  partial_.erase(0, at);
  return text;
}

std::size_t WideStrings::source_offset(std::size_t offset) const {
  const auto after = std::partition_point(stretches.begin(), stretches.end(),
                                          [&](const Stretch& s) { return s.offset <= offset; });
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
