#include "scan/source_text.hpp"

#include <algorithm>
#include <utility>

#include "secrets/redact.hpp"
#include "secrets/scanner.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t detection_bytes = 512;
constexpr std::size_t max_message_bytes = 400;

void append_as_utf8(std::string& out, char32_t point) {
  if (point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF)) point = 0xFFFD;
  const int extra = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  constexpr unsigned lead[] = {0x00, 0xC0, 0xE0, 0xF0};
  out += static_cast<char>(lead[extra] | (point >> (6 * extra)));
  for (int shift = 6 * (extra - 1); shift >= 0; shift -= 6) {
    out += static_cast<char>(0x80 | ((point >> shift) & 0x3F));
  }
}

}  // namespace

void Utf8Transcoder::detect() {
  struct Mark {
    std::string_view bytes;
    bool big_endian;
  };
  constexpr Mark marks[] = {{"\xFF\xFE\0\0"sv, false},
                            {"\0\0\xFE\xFF"sv, true},
                            {"\xFF\xFE"sv, false},
                            {"\xFE\xFF"sv, true}};
  for (const Mark& mark : marks) {
    if (!pending_.starts_with(mark.bytes)) continue;
    unit_bytes_ = mark.bytes.size();
    big_endian_ = mark.big_endian;
    pending_.erase(0, unit_bytes_);
    return;
  }
  // Without a mark, UTF-16 shows as zeros in every other byte and only there.
  const std::size_t units = std::min(pending_.size(), detection_bytes) / 2;
  std::size_t zeros[2] = {0, 0};
  for (std::size_t at = 0; at < units * 2; ++at) zeros[at % 2] += pending_[at] == '\0' ? 1 : 0;
  big_endian_ = zeros[0] > zeros[1];
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  unit_bytes_ = units >= 4 && more > units / 2 && fewer <= units / 32 ? 2 : 1;
}

char32_t Utf8Transcoder::unit_at(std::size_t offset) const {
  char32_t unit = 0;
  for (std::size_t place = 0; place < unit_bytes_; ++place) {
    const char byte = pending_[offset + (big_endian_ ? place : unit_bytes_ - 1 - place)];
    unit = unit << 8 | static_cast<unsigned char>(byte);
  }
  return unit;
}

std::string Utf8Transcoder::feed(std::string_view bytes, bool last) {
  pending_ += bytes;
  if (unit_bytes_ == 0 && pending_.size() < detection_bytes && !last) return {};
  if (unit_bytes_ == 0) detect();
  if (unit_bytes_ == 1) return std::exchange(pending_, {});

  std::string out;
  std::size_t at = 0;
  for (; at + unit_bytes_ <= pending_.size(); at += unit_bytes_) {
    char32_t point = unit_at(at);
    if (unit_bytes_ == 2 && point >> 10 == 0xD800 >> 10) {
      const bool has_next = at + 4 <= pending_.size();
      if (!has_next && !last) break;
      if (has_next && unit_at(at + 2) >> 10 == 0xDC00 >> 10) {
        at += 2;
        point = 0x10000 + ((point & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
      }
    }
    append_as_utf8(out, point);
  }
  pending_.erase(0, at);
  return out;
}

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
      masked = replace_all(masked, secret, "[REDACTED]");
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
