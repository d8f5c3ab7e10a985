#include "policy/document.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr std::ptrdiff_t most_dots_in_a_key = 200;

void append_utf8(std::string& text, char32_t code) {
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const char32_t lead = tail == 0 ? 0 : 0xFF80U >> tail;
  text += static_cast<char>(lead | code >> (6 * tail));
  for (int index = tail - 1; index >= 0; --index) {
    text += static_cast<char>(0x80 | (code >> (6 * index) & 0x3F));
  }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if (code >> 10 == 0x36 && at + 3 < bytes.size() && unit_at(at + 2) >> 10 == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
    }
    append_utf8(text, code);
  }
  return text;
}

std::string decoded(std::string_view bytes) {
  if (bytes.size() < 2) return std::string(bytes);
  const bool big_endian = bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0);
  const bool little_endian = bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0);
  return big_endian || little_endian ? from_utf16(bytes, big_endian) : std::string(bytes);
}

void reject_endless_keys(std::string_view text, const std::string& file_name) {
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    std::ptrdiff_t dots = 0;
    for (const char letter : line) {
      dots = letter == ',' || letter == '=' ? 0 : dots + (letter == '.' ? 1 : 0);
      if (dots > most_dots_in_a_key && letter == '.' && !trim(line).starts_with('#')) {
        throw Error("bad_settings", fmt::format("{}:{}: nested too deeply", file_name, number));
      }
    }
  }
}

Value converted(const toml::node& node, const std::string& file_name) {
  Value value;
  value.source = fmt::format("{}:{}", file_name, node.source().begin.line);
  if (const toml::table* table = node.as_table()) {
    for (const auto& [key, item] : *table) {
      value.items.push_back(converted(item, file_name));
      value.items.back().key = key.str();
    }
  } else if (const toml::array* list = node.as_array()) {
    value.kind = Value::Kind::list;
    for (const toml::node& item : *list) value.items.push_back(converted(item, file_name));
  } else if (node.is_string()) {
    value.kind = Value::Kind::text;
    value.text = node.as_string()->get();
  } else if (node.is_integer()) {
    value.kind = Value::Kind::integer;
    value.text = std::to_string(node.as_integer()->get());
  } else if (node.is_floating_point()) {
    value.kind = Value::Kind::real;
    value.text = fmt::format("{}", node.as_floating_point()->get());
  } else if (node.is_boolean()) {
    value.kind = Value::Kind::flag;
    value.text = node.as_boolean()->get() ? "true" : "false";
  } else {
    value.kind = Value::Kind::date;
    value.text = "a date";
  }
  return value;
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  std::string text = valid_utf8(decoded(bytes));
  while (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

Value parse_toml(std::string_view bytes, const std::string& file_name) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  const std::string text = plain_text(bytes);
  reject_endless_keys(text, file_name);
  try {
    return converted(toml::parse(text), file_name);
  } catch (const toml::parse_error& error) {
    // Text copied from a web page has these, and nobody can see them.
    if (contains(text, no_break_space)) {
      return parse_toml(replace_all(text, no_break_space, " "), file_name);
    }
    throw Error("bad_settings",
                fmt::format("{}:{}: not valid TOML: {}", file_name, error.source().begin.line,
                            safe_detail(error.description())));
  }
}

}  // namespace gated::policy
