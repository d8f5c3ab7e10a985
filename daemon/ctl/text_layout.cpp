#include "ctl/text_layout.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace gated::ctl {
namespace {

struct Glyph {
  std::size_t bytes = 1;
  std::size_t columns = 1;
};

Glyph first_glyph(std::string_view text) {
  int bytes = 0;
  UChar32 code = 0;
  U8_NEXT(text.data(), bytes, static_cast<int>(std::min<std::size_t>(text.size(), 4)), code);
  if (code < 0x80) return {static_cast<std::size_t>(bytes), 1};
  // Output is UTF-8 whatever the user's locale.
  static const locale_t utf8 = [] {
    const locale_t plain = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return plain != nullptr ? plain : ::newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
  }();
  const locale_t before = ::uselocale(utf8);
  const int columns = ::wcwidth(static_cast<wchar_t>(code));
  ::uselocale(before);
  return {static_cast<std::size_t>(bytes), static_cast<std::size_t>(columns < 0 ? 1 : columns)};
}

// How many bytes fit, but at least one character's.
std::size_t bytes_within(std::string_view text, std::size_t width) {
  std::size_t bytes = 0;
  for (std::size_t columns = 0; bytes < text.size();) {
    const Glyph glyph = first_glyph(text.substr(bytes));
    columns += glyph.columns;
    if (columns > width && bytes > 0) break;
    bytes += glyph.bytes;
  }
  return bytes;
}

}  // namespace

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    columns += glyph.columns;
    text.remove_prefix(glyph.bytes);
  }
  return columns;
}

std::vector<std::string> wrapped(std::string_view line, std::size_t width) {
  std::vector<std::string> lines;
  while (width > 0) {
    const std::size_t fits = bytes_within(line, width);
    if (fits == line.size()) break;
    const std::size_t space = line.rfind(' ', fits);
    const bool is_at_space = space != line.npos && space > line.find_first_not_of(' ');
    const std::size_t joint = line.find_last_of("/-,", fits - 1);
    const bool is_at_joint = joint != line.npos && joint > fits / 2;
    const std::size_t end = is_at_space ? space : is_at_joint ? joint + 1 : fits;
    lines.emplace_back(line.substr(0, end));
    line.remove_prefix(is_at_space ? end + 1 : end);
  }
  lines.emplace_back(line);
  return lines;
}

std::string shortened(std::string_view line, std::size_t width) {
  if (width == 0 || columns_of(line) <= width) return std::string(line);
  return std::string(line.substr(0, bytes_within(line, width - 1))) + "…";
}

std::vector<std::size_t> fitted_widths(const std::vector<ColumnNeeds>& columns, std::size_t room) {
  constexpr std::size_t narrowest_sentence = 24;
  constexpr std::size_t narrowest_column = 10;  // a finding's id stays whole
  std::vector<std::size_t> widths;
  std::size_t total = 0;
  for (const ColumnNeeds& column : columns)
    total += widths.emplace_back(std::min(column.whole, std::max(room, narrowest_column)));
  const auto narrow = [&](const auto& least_of) {
    for (; total > room; --total) {
      std::size_t* widest = nullptr;
      for (std::size_t at = 0; at < widths.size(); ++at) {
        if (widths[at] > least_of(columns[at]) && (widest == nullptr || widths[at] >= *widest))
          widest = &widths[at];
      }
      if (widest == nullptr) return;
      --*widest;
    }
  };
  narrow([&](const ColumnNeeds& column) { return std::max(column.word, narrowest_sentence); });
  narrow([&](const ColumnNeeds&) { return narrowest_column; });
  return widths;
}

}  // namespace gated::ctl
