#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/clock.hpp"

namespace gated::policy {

// One value of a settings file, or one variable.
struct Value {
  // A `word` comes from a variable, and takes whichever type its key needs.
  enum class Kind { table, list, text, integer, real, flag, date, word };

  Kind kind = Kind::table;
  std::string key;   // in the table that holds it
  std::string text;  // of anything but a table or a list
  std::vector<Value> items;
  std::string source;  // FILE:LINE, or a variable's name
};

// The FILE of a source.
std::string_view file_of(std::string_view source);

// Takes UTF-8, UTF-16 or UTF-32, with or without a BOM, and any line ends. Gives UTF-8 with line
// feeds.
std::string plain_text(std::string_view bytes);

// Throws Error `bad_settings` with the file and line.
Value parse_toml(std::string_view bytes, const std::string& file_name);

// A TOML date, or date and time, in UTC unless it has an offset. A date alone stands for
// `time_of_day`, in seconds.
std::optional<UnixTime> parse_moment(std::string_view text, UnixTime time_of_day);

}  // namespace gated::policy
