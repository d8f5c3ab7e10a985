#include "shell/fields.hpp"

#include <algorithm>

#include "support/glob.hpp"

namespace gated::shell {
namespace {

constexpr std::size_t max_pattern_length = 256;

// The length of the start of `value` that `pattern` matches, or 0.
std::size_t matched_prefix(std::string_view value, std::string_view pattern, bool longest) {
  const std::size_t star = pattern.find('*');
  const std::string_view head = pattern.substr(0, star);
  if (!value.starts_with(head)) return 0;
  if (star == std::string_view::npos) return head.size();
  const std::string_view tail = pattern.substr(star + 1);
  const std::string_view rest = value.substr(head.size());
  const std::size_t at = longest ? rest.rfind(tail) : rest.find(tail);
  return at == std::string_view::npos ? 0 : head.size() + at + tail.size();
}

std::string reversed(std::string_view text) {
  return {text.rbegin(), text.rend()};
}

}  // namespace

void FieldBuilder::add(std::string_view text, std::string_view pattern) {
  budget_.spend(text.size() + (started_ ? 1 : Budget::item));
  if (!started_) fields_.emplace_back();
  started_ = true;
  Field& field = fields_.back();
  if (field.pattern.empty() && pattern.size() != text.size()) field.pattern = field.text;
  if (!field.pattern.empty() || pattern.size() != text.size()) field.pattern += pattern;
  field.text += text;
}

void FieldBuilder::add_quoted(std::string_view text) {
  splitting_ ? add(text, glob_escaped(text)) : add(text, text);
}

void FieldBuilder::add_bare(std::string_view text) {
  if (text.empty()) return;
  add(text, text);
  if (!splitting_) return;
  Field& field = fields_.back();
  for (const char c : text) {
    field.splits |= c == unknown_lead;
    field.glob |= c == '*' || c == '?' || c == '(' || (c == ']' && in_brackets_);
    in_brackets_ |= c == '[';
  }
}

void FieldBuilder::add_split(std::string_view text, std::string_view blanks) {
  while (splitting_) {
    const std::size_t blank = text.find_first_of(blanks);
    if (blank == std::string_view::npos) break;
    add_bare(text.substr(0, blank));
    end_field();
    text.remove_prefix(blank + 1);
  }
  add_bare(text);
}

void FieldBuilder::add_field(const Field& field) {
  field.glob ? add(field.text, field.as_pattern()) : add_quoted(field.text);
  fields_.back().splits |= splitting_ && field.splits;
  fields_.back().glob |= splitting_ && field.glob;
}

void FieldBuilder::end_field() {
  started_ = false;
  in_brackets_ = false;
}

std::string joined(const Fields& fields, std::size_t from) {
  std::string text;
  for (std::size_t i = from; i < fields.size(); ++i) {
    if (i > from) text += ' ';
    text += fields[i].text;
  }
  return text;
}

std::optional<std::string> trimmed(std::string_view value, std::string_view operation,
                                   std::string_view pattern) {
  const auto stars = std::ranges::count(pattern, '*');
  if (stars > 1 || pattern.size() > max_pattern_length || !is_literal(pattern) ||
      pattern.find_first_of("?[(\\\x03") != std::string_view::npos) {
    return std::nullopt;
  }
  const bool from_start = operation[0] == '#';
  if (!is_literal(value) && !(from_start && stars == 0 && value.starts_with(pattern))) {
    return std::nullopt;
  }
  const bool longest = operation.size() == 2;
  if (from_start) return std::string(value.substr(matched_prefix(value, pattern, longest)));
  value.remove_suffix(matched_prefix(reversed(value), reversed(pattern), longest));
  return std::string(value);
}

}  // namespace gated::shell
