#include "scanners/review/answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "scanners/review/settings.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr std::size_t most_findings = 100;
constexpr std::array<std::string_view, 3> word_names = {"confirmed", "refuted", "unsure"};

[[noreturn]] void reject(const std::string& why) {
  throw Error("review_bad_output", "the reviewer's answer " + why);
}

std::string_view likely_json(std::string_view text) {
  if (text.starts_with('{') || text.starts_with("\xEF\xBB\xBF")) return text;
  const std::string lines = "\n" + std::string(text);
  const std::size_t open = lines.find("\n```");
  const std::size_t close = lines.rfind("\n```");
  if (open == lines.npos) {
    const std::size_t start = lines.find("\n{");
    return start == lines.npos ? text : text.substr(start);
  }
  // Several blocks give no JSON here, since one may be a quotation from the change.
  const std::size_t start = lines.find('\n', open + 1);
  return start < close ? text.substr(start, close - start) : text;
}

// The first number in a text such as "CWE-639" or "4-5". 0 if it is out of range.
std::optional<int> number_at(const json::value& item, std::string_view key) {
  static const NamedPattern digits(R"(\d+)");
  const json::value* value = find_at(item, key);
  if (value == nullptr) return std::nullopt;
  std::int64_t number = integer_at(item, key);
  if (!value->is_number()) {
    const std::string text = text_at(item, key);
    const std::vector<std::string_view> found = digits.texts_in(text);
    if (found.empty()) return std::nullopt;
    number = parse_integer(found.front()).value_or(0);
  }
  return number > 0 && number < 100'000'000 ? static_cast<int>(number) : 0;
}

Finding finding_in(const json::value& item) {
  const auto severity = parse_severity(text_at(item, "severity"));
  const std::optional<int> line = number_at(item, "line");
  const std::string title = safe_detail(text_at(item, "title"));
  if (text_at(item, "path").empty() || !line || title.empty())
    reject("has a finding without a path, a line or a title");
  if (!severity) reject("has a finding whose severity is not CRITICAL, HIGH, MEDIUM or LOW");
  const int number = number_at(item, "cwe").value_or(0);
  const std::string cwe = number == 0 ? "" : fmt::format("CWE-{}", number);
  const std::string trigger = safe_detail(text_at(item, "trigger"), 600);
  return {.scanner = scanner_name,
          .rule = cwe.empty() ? scanner_name : cwe,
          .cwe = cwe,
          .severity = *severity,
          .path = text_at(item, "path"),
          .line = *line,
          .message = title,
          .fix_hint = safe_detail(text_at(item, "fix")),
          .trigger = trigger.empty() ? "none was given" : trigger};
}

}  // namespace

std::string_view name_of(Word word) {
  return word_names.at(static_cast<std::size_t>(word));
}

std::optional<Word> parse_word(std::string_view text) {
  const auto* found = std::ranges::find(word_names, lowercase(trim(text)));
  if (found == word_names.end()) return std::nullopt;
  return static_cast<Word>(found - word_names.begin());
}

json::object object_in(std::string_view text) {
  if (text.size() > longest_answer) reject("is over 256 KiB");
  text = trim(text);
  if (text.empty()) reject("is empty");
  std::optional<json::value> value = parse_json(likely_json(text));
  if (!value || !value->is_object()) {
    reject(fmt::format("is {}: {}",
                       text.starts_with('{') ? "cut short or malformed" : "no JSON object", text));
  }
  return std::move(value->as_object());
}

std::vector<Finding> findings_in(const json::object& answer) {
  const json::value* list = answer.if_contains("findings");
  if (list == nullptr || !list->is_array()) reject("has no list `findings`");
  if (list->as_array().size() > most_findings) reject("has over 100 findings");
  std::vector<Finding> findings;
  for (const json::value& item : list->as_array()) findings.push_back(finding_in(item));
  return findings;
}

Opinion opinion_in(const json::object& answer) {
  const json::value value = answer;
  const std::optional<Word> word = parse_word(text_at(value, "verdict"));
  if (!word) reject("has no `verdict` that is confirmed, refuted or unsure");
  return {*word, safe_detail(text_at(value, "reason"), 600), texts_at(value, "read")};
}

}  // namespace gated::scanners::review
