#pragma once

// Character classes that, unlike <cctype>, take any byte and ignore the locale.
namespace gated {

constexpr bool is_ascii_lower(char c) {
  return c >= 'a' && c <= 'z';
}
constexpr bool is_ascii_upper(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool is_ascii_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_ascii_letter(char c) {
  return is_ascii_lower(c) || is_ascii_upper(c);
}
constexpr bool is_ascii_alnum(char c) {
  return is_ascii_letter(c) || is_ascii_digit(c);
}
constexpr bool is_ascii_blank(char c) {
  return c == ' ' || c == '\t';
}
constexpr bool is_ascii_space(char c) {
  return is_ascii_blank(c) || c == '\n' || c == '\r';
}
constexpr bool is_ascii_text(char c) {
  return (c >= ' ' && c <= '~') || is_ascii_space(c);
}
constexpr bool is_base64_char(char c) {
  return is_ascii_alnum(c) || c == '+' || c == '/' || c == '=';
}
constexpr bool is_token_char(char c) {
  return is_ascii_alnum(c) || c == '_' || c == '-';
}
// No space and no control character; the bytes of other scripts count.
constexpr bool is_visible_char(char c) {
  return static_cast<unsigned char>(c) > ' ';
}
constexpr bool is_line_char(char c) {
  return is_visible_char(c) || is_ascii_blank(c);
}

}  // namespace gated
