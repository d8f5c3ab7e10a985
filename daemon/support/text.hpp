#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated {

std::string_view trim(std::string_view text);
// Whether it holds only ASCII letters, digits and these signs.
bool is_alnum_or(std::string_view text, std::string_view signs);
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);

// A separator at the very end adds no empty piece.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices);
// Whether `word` is in a list separated by spaces.
bool is_listed(std::string_view word, std::string_view list);
std::optional<std::int64_t> parse_integer(std::string_view text);

// Replaces each byte that is not part of a valid UTF-8 sequence with U+FFFD.
std::string valid_utf8(std::string_view text);
// The same with one ASCII character for each, so that offsets hold for both texts.
std::string valid_utf8(std::string_view text, char stand_in);

// Valid UTF-8 without control or direction-override characters, and with single spaces.
std::string one_line(std::string_view text);

// Like one_line, but keeps line breaks, tabs and spacing.
std::string printable(std::string_view text);

// At most `bytes` bytes, ending on a character boundary.
std::string_view cut(std::string_view text, std::size_t bytes);

// Decodes each %XX, as in a URL. Any other percent sign stays.
std::string percent_decoded(std::string_view text);

// As one word of a POSIX shell command.
std::string shell_quoted(std::string_view word);

}  // namespace gated
