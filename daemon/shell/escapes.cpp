#include "shell/escapes.hpp"

#include <charconv>
#include <cstdint>
#include <optional>

#include "shell/unknown_values.hpp"

namespace gated::shell {
namespace {

std::optional<std::uint32_t> take_digits(std::string_view& text, std::size_t most, int base) {
  const std::string_view digits = text.substr(0, most);
  std::uint32_t value = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (read.ec != std::errc()) return std::nullopt;
  text.remove_prefix(read.ptr - digits.data());
  return value;
}

void append_byte(std::string& out, std::uint32_t value) {
  const char byte = static_cast<char>(value & 0xff);
  if (byte == mark_lead || byte == unknown_lead) {
    out += unknown_character;
  } else {
    out += byte;
  }
}

void append_utf8(std::string& out, std::uint32_t point) {
  if (point < 0x80) return append_byte(out, point);
  const int tail = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  out += static_cast<char>((0xff80U >> tail) | (point >> (6 * tail)));
  for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | ((point >> (6 * i)) & 0x3f));
}

// Decodes what follows a backslash, if that makes an escape.
bool take_escape(std::string_view& text, Escapes dialect, std::string& out) {
  constexpr std::string_view letters = "abeEfnrtv\\'\"?";
  constexpr std::string_view meanings = "\a\b\x1b\x1b\f\n\r\t\v\\'\"?";
  const bool echo = dialect == Escapes::echo;
  const char c = text[0];
  std::string_view rest = text.substr(1);
  if (const auto at = letters.substr(0, echo ? 10 : 13).find(c); at != std::string_view::npos) {
    out += meanings[at];
  } else if (c == 'x' || c == 'u' || c == 'U') {
    const auto value = take_digits(rest, c == 'x' ? 2 : c == 'u' ? 4 : 8, 16);
    if (!value) return false;
    c == 'x' ? append_byte(out, *value) : append_utf8(out, *value);
  } else if (c == 'c') {
    out += unknown_character;  // a control character, or the end of all output
  } else if (echo ? c == '0' : c >= '0' && c <= '7') {
    rest = text;
    append_byte(out, take_digits(rest, echo ? 4 : 3, 8).value_or(0));
  } else {
    return false;
  }
  text = rest;
  return true;
}

}  // namespace

std::string decode_escapes(std::string_view text, Escapes dialect) {
  std::string out;
  while (!text.empty()) {
    const char c = text[0];
    text.remove_prefix(1);
    if (c != '\\' || text.empty() || !take_escape(text, dialect, out)) out += c;
  }
  return out;
}

}  // namespace gated::shell
