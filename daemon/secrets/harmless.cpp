#include "secrets/harmless.hpp"

#include <algorithm>

#include "secrets/search.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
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

bool is_harmless_anywhere(std::string_view value) {
  static const LazyPattern kept_elsewhere(R"((?:ENC[\[(]\S*|arn:\S*|\$\{\w+\}|\{\{[^"']*\}\})$)");
  if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, value.size() - 2);
  if (kept_elsewhere.match_start(value) || is_public_value(value)) return true;
  return grade_password(value) <= PasswordGrade::stock && !has_secret_part(value);
}

bool is_harmless_entry(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return false;
  std::string_view value = trim(line.substr(colon + 1));
  value = trim(value.substr(0, value.find(" #")));
  if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, value.size() - 2);
  const std::optional<std::string> decoded = text_in_base64(value);
  if (decoded) value = trim(*decoded);
  if (contains(value, "\n")) return false;
  const std::vector<std::string> words = words_of(line.substr(0, colon));
  const bool is_setting =
      !words.empty() &&
      is_listed(words.back(), "user username login host hostname port database dbname name region");
  return is_harmless_anywhere(value) ||
         (is_setting && grade_password(value) < PasswordGrade::random);
}

}  // namespace

HarmlessValues::HarmlessValues(std::string_view text) : tokens_(harmless_tokens_in(text)) {
  std::ranges::sort(tokens_);
}

bool HarmlessValues::holds(std::string_view value) const {
  if (value.empty()) return false;
  return std::binary_search(tokens_.begin(), tokens_.end(), value) || is_harmless_anywhere(value);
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
