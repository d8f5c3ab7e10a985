#include "scan/source_text.hpp"

#include <utility>

#include "secrets/redact.hpp"
#include "secrets/scanner.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

constexpr std::size_t max_message_bytes = 400;

}  // namespace

SourceText::SourceText(std::string text) : text_(std::move(text)), starts_{0} {
  for (std::size_t at = text_.find('\n'); at != text_.npos; at = text_.find('\n', at + 1)) {
    starts_.push_back(at + 1);
  }
}

std::string_view SourceText::lines(int first, int last) const {
  if (first < 1 || last < first || static_cast<std::size_t>(first) > starts_.size()) return {};
  const std::size_t begin = starts_[first - 1];
  const bool to_the_end = static_cast<std::size_t>(last) >= starts_.size();
  return all().substr(begin, (to_the_end ? text_.size() : starts_[last] - 1) - begin);
}

std::string SourceText::safe_message(std::string_view message) const {
  if (!std::exchange(searched_, true)) {
    for (const SecretSpan& span : find_leaks(text_)) {
      secrets_.push_back(text_.substr(span.begin, span.end - span.begin));
    }
  }
  std::string masked(message);
  for (const std::string& secret : secrets_) {
    if (!secret.empty() && contains(masked, secret)) {
      masked = replace_all(masked, secret, redaction_mark);
    }
  }
  return safe_detail(masked, max_message_bytes);
}

std::string cwe_in(std::string_view text) {
  const std::size_t at = uppercase(text).find("CWE-");
  if (at != text.npos) text.remove_prefix(at + 4);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  const auto number = parse_integer(digits);
  const bool is_named = at != text.npos || digits == text;
  return number && is_named && digits.size() <= 5 ? "CWE-" + std::to_string(*number) : "";
}

}  // namespace gated::scan
