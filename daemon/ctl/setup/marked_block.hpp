#pragma once

#include <string_view>

#include "ctl/setup/edited_text.hpp"

namespace gated::ctl {

// The lines that gated keeps in a file of someone else's, from the first marker to the last.
struct MarkedBlock {
  std::string_view opening;
  std::string_view closing;

  // Where the block is, with its last line end. The length is 0 if there is none.
  Splice find_in(const std::string& text) const {
    const std::size_t begin = text.find(opening);
    const std::size_t last = text.find(closing, begin);
    if (last == std::string::npos) return {};
    const std::size_t line_end = text.find('\n', last);
    const std::size_t length = (line_end == std::string::npos ? text.size() : line_end + 1) - begin;
    return {begin, length, text.substr(begin, length)};
  }

  void remove_from(EditedText& text) const {
    const Splice block = find_in(text.text());
    if (block.length != 0) text.replace(block.offset, block.length, "");
  }
};

// In a file of instructions, it names the rule to follow.
inline constexpr MarkedBlock pointer_block{"<!-- gated -->", "<!-- /gated -->"};

}  // namespace gated::ctl
