#include "policy/document.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <ctime>
#include <sstream>

#include "secrets/redact.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr std::ptrdiff_t most_dots_in_a_key = 200;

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
    std::ostringstream text;
    text << toml::node_view(&node);
    value.text = text.str();
  }
  return value;
}

}  // namespace

std::string_view file_of(std::string_view source) {
  return source.substr(0, source.rfind(':'));
}

std::string plain_text(std::string_view bytes) {
  std::string text = valid_utf8(to_utf8(bytes));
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

std::optional<UnixTime> parse_moment(std::string_view text, UnixTime time_of_day) {
  constexpr std::size_t longest_moment = 40;
  if (text.size() > longest_moment || !is_alnum_or(text, "-:+. ")) return std::nullopt;
  toml::table read;
  try {
    read = toml::parse("at = " + std::string(text));
  } catch (const toml::parse_error&) {
    return std::nullopt;
  }
  const auto date = read["at"].value<toml::date>();
  const auto moment = date ? toml::date_time(*date) : read["at"].value<toml::date_time>();
  if (!moment) return std::nullopt;
  std::tm parts{
      .tm_sec = moment->time.second,
      .tm_min = moment->time.minute - moment->offset.value_or(toml::time_offset()).minutes,
      .tm_hour = moment->time.hour,
      .tm_mday = moment->date.day,
      .tm_mon = moment->date.month - 1,
      .tm_year = moment->date.year - 1900};
  return ::timegm(&parts) + (date ? time_of_day : 0);
}

}  // namespace gated::policy
