#include "shell/syntax.hpp"

#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::shell {

std::string_view RawWord::bare() const {
  const bool is_bare = parts.size() == 1 && parts[0].kind == Part::Kind::text && !parts[0].quoted;
  return is_bare ? parts[0].text : std::string_view();
}

std::string_view leading_name(std::string_view text) {
  if (text.empty() || is_ascii_digit(text[0])) return {};
  std::size_t length = 0;
  while (length < text.size() && (is_ascii_alnum(text[length]) || text[length] == '_')) ++length;
  return text.substr(0, length);
}

std::string_view assigned_name(const RawWord& word) {
  if (word.parts.empty()) return {};
  const Part& first = word.parts[0];
  if (first.kind != Part::Kind::text || first.quoted) return {};
  const std::string_view name = leading_name(first.text);
  const std::string_view rest = first.text.substr(name.size());
  const bool assigns =
      rest.starts_with('=') || rest.starts_with("+=") ||
      (rest.starts_with('[') && (contains(word.source, "]=") || contains(word.source, "]+=")));
  return assigns ? name : std::string_view();
}

}  // namespace gated::shell
