#include "ctl/code_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ctl/text_layout.hpp"
#include "support/text.hpp"

namespace gated::ctl {

void print_place(const std::string& location, const std::string& remark) {
  fmt::print("    {} {}{}\n", styled("-->", Style::blue), styled(one_line(location), Style::cyan),
             remark.empty() ? "" : "  " + styled(one_line(remark), Style::dim));
}

void print_code(const json::array& lines, std::int64_t first, std::int64_t last, Style mark) {
  constexpr std::size_t gutter = 10;
  const std::size_t room = std::max(output_screen().width, gutter) - gutter;
  const auto is_marked = [&](const json::value& line) {
    return integer_at(line, "line") >= first && integer_at(line, "line") <= last;
  };
  const auto is_filler = [&](const json::value& line) {
    return !is_marked(line) && trim(text_at(line, "text")).empty();
  };
  const json::value* begin = lines.begin();
  const json::value* end = lines.end();
  while (begin != end && is_filler(*begin)) ++begin;
  while (begin != end && is_filler(end[-1])) --end;
  for (const json::value* line = begin; line != end; ++line) {
    const bool marked = is_marked(*line);
    std::string text = replace_all(text_at(*line, "text"), "\t", "    ");
    text.erase(text.find_last_not_of(' ') + 1);
    std::string number = std::to_string(integer_at(*line, "line"));
    for (const std::string& piece : wrapped(text, room)) {
      fmt::print("{} {}{}\n", marked ? styled(">", mark) : " ",
                 styled(fmt::format("{:>5} |", std::exchange(number, {})), Style::blue),
                 piece.empty() ? "" : " " + styled(piece, marked ? mark : Style::plain));
    }
  }
}

}  // namespace gated::ctl
