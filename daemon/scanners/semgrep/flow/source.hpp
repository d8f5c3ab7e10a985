#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/named_pattern.hpp"

namespace gated::scanners::flow {

// A file by lines, which count from 1. Blanking moves nothing.
class Source {
 public:
  Source() = default;
  // `prose` matches each string and each comment.
  Source(std::string_view text, const NamedPattern& prose);

  // With comments blank.
  std::string_view text() const { return text_; }
  std::string_view text(int first, int last) const { return lines(text_, first, last); }
  // With the insides of strings blank too.
  std::string_view code() const { return code_; }
  std::string_view code(int first, int last) const { return lines(code_, first, last); }
  // The same place in the text.
  std::string_view text_of(std::string_view piece_of_code) const;

  int line_count() const { return static_cast<int>(starts_.size()); }
  // Of a piece of the text or of the code.
  int line_of(std::string_view piece) const;
  // False for an empty line, and for one inside a string.
  bool starts_statement(int line) const { return indent_of(line) != std::string::npos; }
  // The last line of the statement that starts at `line`, by indentation, and at least `head_end`.
  int end_of_block(int line, int head_end) const;

 private:
  std::string_view lines(std::string_view of, int first, int last) const;
  std::size_t indent_of(int line) const;

  std::string text_;
  std::string code_;
  std::vector<std::size_t> starts_{0};
};

std::string_view word_before(std::string_view text, std::size_t end);
std::vector<std::string_view> words_in(std::string_view text);
bool has_word(std::string_view text, std::string_view word);

}  // namespace gated::scanners::flow
