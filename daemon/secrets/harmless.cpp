#include "secrets/harmless.hpp"

#include <algorithm>

#include "secrets/literals.hpp"
#include "secrets/roles.hpp"
#include "secrets/search.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
#include "support/json.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

// A value is graded by its start and its markers, and a secret may stand behind either.
bool has_secret_part(std::string_view value) {
  constexpr std::size_t tail = 32;
  while (!value.empty()) {
    const std::string_view part(value.begin(), std::ranges::find_if_not(value, is_ascii_alnum));
    const std::string_view end = part.substr(part.size() - std::min(part.size(), tail));
    if (end.size() >= 8 && grade_password(end) >= PasswordGrade::strong) return true;
    value.remove_prefix(std::min(part.size() + 1, value.size()));
  }
  return false;
}

// Brackets make a reference of a name, but not of a list, a table or a password.
bool is_bracketed_data(std::string_view value) {
  static const LazyPattern bracketed(R"((?:<.*>|\[.*\]|\{.*\}|`.*`|\(.*\))$)");
  static const LazyPattern reference(R"(\{\{|<%|[<\[{(`]+[\w ./:-]*[>\]})`]+$)");
  return bracketed.match_start(value) && !reference.match_start(value);
}

bool is_harmless_anywhere(std::string_view value) {
  static const LazyPattern kept_elsewhere(R"((?:ENC[\[(]\S*|arn:\S*|\$\{\w+\}|\{\{[^"']*\}\})$)");
  if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, value.size() - 2);
  if (kept_elsewhere.match_start(value) || is_public_value(value)) return true;
  return grade_password(value) <= PasswordGrade::stock && !has_secret_part(value) &&
         !is_bracketed_data(value);
}

bool is_harmless_setting(std::string_view name, std::string_view value) {
  const std::vector<std::string> words = words_of(name);
  const bool is_setting =
      !words.empty() &&
      is_listed(words.back(),
                "user username login email host hostname port database dbname name region");
  return is_harmless_anywhere(value) ||
         (is_setting && grade_password(value) < PasswordGrade::random && !is_bracketed_data(value));
}

bool is_harmless_json(std::string_view name, const json::value& value) {
  if (value.is_object()) {
    return std::ranges::all_of(value.get_object(), [](const auto& member) {
      return !looks_generated(member.key()) && is_harmless_json(member.key(), member.value());
    });
  }
  if (value.is_array()) {
    return std::ranges::all_of(value.get_array(),
                               [&](const json::value& one) { return is_harmless_json(name, one); });
  }
  const std::string text = value.is_string() ? std::string(value.get_string()) : to_json(value);
  return is_harmless_setting(name, text_in_base64(text).value_or(text));
}

bool is_harmless_entry(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string_view name = line.substr(0, colon);
  std::string_view value = trim(line.substr(colon + 1));
  value = trim(value.substr(0, value.find(" #")));
  if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, value.size() - 2);
  const std::optional<std::string> decoded = text_in_base64(value);
  if (decoded) value = trim(*decoded);
  if (const auto document = parse_json(value); document && document->is_structured())
    return is_harmless_json(name, *document);
  return !contains(value, "\n") && is_harmless_setting(name, value);
}

// The variable, header or scheme that stands before the value.
std::string_view name_given_to(std::string_view value, std::string_view lines) {
  const std::size_t at = lines.find(value);
  if (at == std::string_view::npos) return {};
  std::size_t end = at;
  while (end > 0 && !is_ascii_alnum(lines[end - 1])) --end;
  std::size_t begin = end;
  while (begin > 0 &&
         (is_ascii_alnum(lines[begin - 1]) || contains("_-", lines.substr(begin - 1, 1))))
    --begin;
  return lines.substr(begin, end - begin);
}

}  // namespace

HarmlessValues::HarmlessValues(std::string_view text) : tokens_(harmless_tokens_in(text)) {
  std::ranges::sort(tokens_);
}

bool HarmlessValues::holds(std::string_view value, std::string_view lines) const {
  if (value.empty()) return false;
  return std::binary_search(tokens_.begin(), tokens_.end(), value) ||
         is_harmless_anywhere(part_to_grade(name_given_to(value, lines), value));
}

// By lines, since a chart's template is no YAML yet.
bool is_unfilled_manifest(std::string_view document) {
  std::optional<std::size_t> data_indent;
  bool has_entry = false;
  for (const std::string_view line : split(document, '\n')) {
    const std::string_view content = trim(line);
    if (content.empty() || content.starts_with('#') || content.starts_with("{{")) continue;
    const std::size_t indent = line.find_first_not_of(" \t");
    if (data_indent && indent > *data_indent) {
      if (!is_harmless_entry(content)) return false;
      has_entry = true;
    } else if (content.starts_with("data:") || content.starts_with("stringData:")) {
      if (contains(content, "{")) return false;
      data_indent = indent;
    } else {
      data_indent.reset();
    }
  }
  return has_entry;
}

}  // namespace gated
