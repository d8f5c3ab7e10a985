#include "support/json.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "support/text.hpp"

namespace gated {
namespace {

// The first hex digits of an escaped surrogate at `at` say which half it is: 1, 2, or 0 for none.
int surrogate_half(std::string_view text, std::size_t at) {
  if (at + 6 > text.size() || text.substr(at, 2) != "\\u") return 0;
  if (text[at + 2] != 'd' && text[at + 2] != 'D') return 0;
  if (contains("89abAB", text.substr(at + 3, 1))) return 1;
  return contains("cdefCDEF", text.substr(at + 3, 1)) ? 2 : 0;
}

// JavaScript hosts emit these when they cut a string inside an emoji.
std::string without_lone_surrogates(std::string text) {
  for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
    const int half = surrogate_half(text, at);
    if (half == 1 && surrogate_half(text, at + 6) == 2) {
      at += 6;
    } else if (half != 0) {
      text.replace(at + 2, 4, "fffd");
    }
  }
  return text;
}

void append_pretty(std::string& out, const json::value& value, std::size_t depth) {
  const auto start_item = [&](bool first) {
    out.append(first ? "\n" : ",\n").append(2 * (depth + 1), ' ');
  };
  if (const json::object* object = value.if_object(); object && !object->empty()) {
    out += '{';
    for (const auto& member : *object) {
      start_item(&member == object->begin());
      out.append(json::serialize(json::string(member.key()))).append(": ");
      append_pretty(out, member.value(), depth + 1);
    }
    out.append("\n").append(2 * depth, ' ').append("}");
  } else if (const json::array* array = value.if_array(); array && !array->empty()) {
    out += '[';
    for (const json::value& item : *array) {
      start_item(&item == array->begin());
      append_pretty(out, item, depth + 1);
    }
    out.append("\n").append(2 * depth, ' ').append("]");
  } else {
    out += json::serialize(value);
  }
}

}  // namespace

std::optional<json::value> parse_json(std::string_view text, std::string* problem) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  json::parse_options options;
  options.max_depth = 256;
  options.allow_invalid_utf8 = true;
  boost::system::error_code error;
  json::value value = json::parse(text, error, {}, options);
  if (error && contains(text, "\\u")) {
    value = json::parse(without_lone_surrogates(std::string(text)), error, {}, options);
  }
  if (!error) return value;
  if (problem != nullptr) *problem = error.message();
  return std::nullopt;
}

std::string to_json(const json::value& value) {
  return valid_utf8(json::serialize(value));
}

std::string to_pretty_json(const json::value& value) {
  std::string out;
  append_pretty(out, value, 0);
  return valid_utf8(out);
}

const json::value* find_at(const json::value& root, std::string_view path) {
  const json::value* value = &root;
  while (value != nullptr && !path.empty()) {
    const std::string_view key = path.substr(0, path.find('.'));
    value = value->is_object() ? value->get_object().if_contains(key) : nullptr;
    path.remove_prefix(std::min(key.size() + 1, path.size()));
  }
  return value;
}

std::string text_at(const json::value& root, std::string_view path) {
  const json::value* value = find_at(root, path);
  if (value == nullptr || !value->is_string()) return {};
  return {value->get_string().data(), value->get_string().size()};
}

std::int64_t integer_at(const json::value& root, std::string_view path, std::int64_t absent) {
  const json::value* value = find_at(root, path);
  if (value == nullptr) return absent;
  boost::system::error_code error;
  const auto number = value->to_number<std::int64_t>(error);
  return error ? absent : number;
}

bool flag_at(const json::value& root, std::string_view path, bool absent) {
  const json::value* value = find_at(root, path);
  return value != nullptr && value->is_bool() ? value->get_bool() : absent;
}

const json::array& array_at(const json::value& root, std::string_view path) {
  static const json::array empty;
  const json::value* value = find_at(root, path);
  return value != nullptr && value->is_array() ? value->get_array() : empty;
}

std::vector<std::string> texts_at(const json::value& root, std::string_view path) {
  std::vector<std::string> texts;
  for (const json::value& item : array_at(root, path)) {
    if (item.is_string()) texts.push_back(text_at(item, ""));
  }
  return texts;
}

}  // namespace gated
