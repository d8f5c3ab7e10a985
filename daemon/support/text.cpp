#include "support/text.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>

#include "support/ascii.hpp"

namespace gated {
namespace {

constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

// Copies valid characters, with a space for each that `blank` picks.
template <class Predicate>
std::string rewrite_characters(std::string_view text, Predicate blank,
                               std::string_view invalid = replacement_character) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    std::int32_t length = 0;
    UChar32 point = 0;
    U8_NEXT(text.data(), length, static_cast<std::int32_t>(std::min<std::size_t>(text.size(), 4)),
            point);
    result += point < 0 ? invalid : blank(point) ? " " : text.substr(0, length);
    text.remove_prefix(point < 0 ? 1 : length);
  }
  return result;
}

std::string shift_letters(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  }
  return result;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view space = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

bool is_alnum_or(std::string_view text, std::string_view signs) {
  return std::ranges::all_of(text, [&](char c) {
    return is_ascii_alnum(c) || contains(signs, {&c, 1});
  });
}

std::string lowercase(std::string_view text) {
  return shift_letters(text, 'A', 'a');
}

std::string uppercase(std::string_view text) {
  return shift_letters(text, 'a', 'A');
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string result;
  for (const std::string& piece : pieces) {
    if (&piece != &pieces.front()) result += separator;
    result += piece;
  }
  return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  while (!from.empty()) {
    const std::size_t at = text.find(from);
    if (at == std::string_view::npos) break;
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::string_view item = list.substr(0, list.find(' '));
    if (item == word) return true;
    list.remove_prefix(std::min(item.size() + 1, list.size()));
  }
  return false;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t number = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
  if (parsed.ec != std::errc() || parsed.ptr != text.data() + text.size()) return std::nullopt;
  return number;
}

std::string valid_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
    return std::string(text);
  }
  return rewrite_characters(text, [](char32_t) { return false; });
}

std::string valid_utf8(std::string_view text, char stand_in) {
  return rewrite_characters(text, [](char32_t) { return false; }, {&stand_in, 1});
}

std::string one_line(std::string_view text) {
  std::string line = rewrite_characters(text, is_control);
  const auto both_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  line.erase(std::unique(line.begin(), line.end(), both_spaces), line.end());
  return std::string(trim(line));
}

std::string printable(std::string_view text) {
  return rewrite_characters(text,
                            [](char32_t c) { return is_control(c) && c != '\n' && c != '\t'; });
}

std::string_view cut(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && U8_IS_TRAIL(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string digits(text[at] == '%' ? text.substr(at + 1, 2) : "");
    const bool escaped = digits.size() == 2 &&
                         digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    plain += escaped ? static_cast<char>(std::stoi(digits, nullptr, 16)) : text[at];
    if (escaped) at += 2;
  }
  return plain;
}

std::string shell_quoted(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:@%,";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) {
    return std::string(word);
  }
  return "'" + replace_all(word, "'", "'\\''") + "'";
}

}  // namespace gated
