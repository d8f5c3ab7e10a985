#include "scanners/semgrep/flow/source.hpp"

#include <algorithm>
#include <functional>

#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::size_t deepest_indent = 4000;

bool is_name_letter(char c) {
  return is_ascii_alnum(c) || c == '_';
}

}  // namespace

Source::Source(std::string_view text, const NamedPattern& prose) : text_(text), code_(text) {
  for (std::size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1)) {
    starts_.push_back(at + 1);
  }
  for (const std::string_view piece : prose.texts_in(text)) {
    const std::size_t begin = piece.data() - text.data();
    const std::size_t size = piece.size();
    if (piece.starts_with('#') || piece.starts_with("//") || piece.starts_with("/*")) {
      text_.replace(begin, size, size, ' ');
      code_.replace(begin, size, size, ' ');
    } else {
      code_.replace(begin + 1, size - 2, size - 2, ' ');
    }
  }
}

std::string_view Source::text_of(std::string_view piece_of_code) const {
  return text().substr(piece_of_code.data() - code_.data(), piece_of_code.size());
}

int Source::line_of(std::string_view piece) const {
  const std::less_equal<> not_after;
  const bool is_code =
      not_after(code_.data(), piece.data()) && not_after(piece.data(), code_.data() + code_.size());
  const std::size_t offset = piece.data() - (is_code ? code_ : text_).data();
  return static_cast<int>(std::ranges::upper_bound(starts_, offset) - starts_.begin());
}

std::string_view Source::lines(std::string_view of, int first, int last) const {
  const std::size_t end = last >= line_count() ? of.size() : starts_[last];
  return of.substr(starts_[first - 1], end - starts_[first - 1]);
}

std::size_t Source::indent_of(int line) const {
  if (line > 1 && code_[starts_[line - 1] - 1] != '\n') return std::string::npos;
  return code(line, line).find_first_not_of(" \t\r\n");
}

int Source::end_of_block(int line, int head_end) const {
  const std::size_t indent = std::min(indent_of(line), deepest_indent);
  int last = head_end;
  for (int next = head_end + 1; next <= line_count(); ++next) {
    const std::size_t own = indent_of(next);
    if (own < indent || (own == indent && !contains(")]{}", code(next, next).substr(own, 1))))
      break;
    if (!trim(code(next, next)).empty()) last = next;
  }
  return last;
}

std::string_view word_before(std::string_view text, std::size_t end) {
  std::size_t begin = end;
  while (begin > 0 && is_name_letter(text[begin - 1])) --begin;
  return text.substr(begin, end - begin);
}

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t end = 1; end <= text.size(); ++end) {
    if (is_name_letter(text[end - 1]) && (end == text.size() || !is_name_letter(text[end]))) {
      words.push_back(word_before(text, end));
    }
  }
  return words;
}

bool has_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_name_letter(text[at - 1])) &&
        (end == text.size() || !is_name_letter(text[end])))
      return true;
  }
  return false;
}

}  // namespace gated::scanners::flow
