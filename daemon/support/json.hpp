#pragma once

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated {

namespace json = boost::json;

// Tolerates a BOM, bytes that are not UTF-8 and lone surrogates. On failure, sets `problem`.
std::optional<json::value> parse_json(std::string_view text, std::string* problem = nullptr);

// One line of valid UTF-8.
std::string to_json(const json::value& value);
std::string to_pretty_json(const json::value& value);

// These follow a dotted path of keys ("" is the value itself). Where the path is missing or holds
// another type they give an empty value, so that foreign JSON needs no checks.
const json::value* find_at(const json::value& root, std::string_view path);
std::string text_at(const json::value& root, std::string_view path);
std::int64_t integer_at(const json::value& root, std::string_view path, std::int64_t absent = 0);
bool flag_at(const json::value& root, std::string_view path, bool absent = false);
const json::array& array_at(const json::value& root, std::string_view path);
std::vector<std::string> texts_at(const json::value& root, std::string_view path);

template <class Items, class Convert>
json::array json_list(const Items& items, Convert convert) {
  json::array list;
  for (const auto& item : items) list.emplace_back(convert(item));
  return list;
}

inline json::array json_texts(const std::vector<std::string>& texts) {
  return json_list(texts, std::identity());
}

inline json::value text_or_null(std::string_view text) {
  return text.empty() ? json::value() : json::value(text);
}

}  // namespace gated
