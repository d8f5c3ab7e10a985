#include "support/yaml.hpp"

#include <fmt/format.h>
#include <yaml.h>

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <utility>

#include "support/text.hpp"

namespace gated {
namespace {

constexpr int max_yaml_depth = 200;
// Aliases can make a few lines expand without bound.
constexpr std::size_t max_aliased_bytes = std::size_t{64} << 20;

std::string yaml_text(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::optional<std::int64_t> yaml_integer(std::string_view text) {
  const int base = text.starts_with("0x") ? 16 : text.starts_with("0o") ? 8 : 10;
  text.remove_prefix(base != 10 ? 2 : text.starts_with('+') ? 1 : 0);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

json::value typed_scalar(const std::string& text) {
  if (is_one_of(text, {"", "~", "null", "Null", "NULL"})) return nullptr;
  if (is_one_of(text, {"true", "True", "TRUE"})) return true;
  if (is_one_of(text, {"false", "False", "FALSE"})) return false;
  if (const auto integer = yaml_integer(text)) return *integer;
  if (text.find_first_not_of("0123456789+-.eE") == text.npos) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (*end == '\0' && std::isfinite(number)) return number;
  }
  return json::string(text);
}

class YamlReader {
 public:
  explicit YamlReader(std::string_view text) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(
        &parser_, reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data()),
        text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  json::value read() {
    json::value document;
    while (advance() != YAML_STREAM_END_EVENT) {
      if (event_.type != YAML_DOCUMENT_START_EVENT) continue;
      advance();
      json::value next = node(0);
      if (next.is_null()) continue;
      if (!document.is_null()) fail("there is more than one document");
      document = std::move(next);
    }
    return document;
  }

 private:
  struct Anchored {
    json::value value;
    std::size_t bytes = 0;
    int height = 0;
  };

  yaml_event_type_t advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) {
      throw std::runtime_error(fmt::format("line {}: {}", parser_.problem_mark.line + 1,
                                           parser_.problem ? parser_.problem : "not YAML"));
    }
    return event_.type;
  }

  [[noreturn]] void fail(std::string_view why) const {
    throw std::runtime_error(fmt::format("line {}: {}", event_.start_mark.line + 1, why));
  }

  void reach(int depth) {
    if (depth > max_yaml_depth) fail("it is nested too deeply");
    deepest_ = std::max(deepest_, depth);
  }

  json::value node(int depth) {
    if (event_.type == YAML_ALIAS_EVENT) return alias(depth);
    const bool is_scalar = event_.type == YAML_SCALAR_EVENT;
    const bool is_sequence = event_.type == YAML_SEQUENCE_START_EVENT;
    const std::string anchor = yaml_text(is_scalar     ? event_.data.scalar.anchor
                                         : is_sequence ? event_.data.sequence_start.anchor
                                                       : event_.data.mapping_start.anchor);
    const std::size_t bytes_before = bytes_;
    const int deepest_before = std::exchange(deepest_, 0);
    reach(depth);
    bytes_ += sizeof(json::value);
    json::value value = is_scalar ? scalar() : is_sequence ? sequence(depth) : mapping(depth);
    if (!anchor.empty()) {
      anchors_[anchor] = {value, bytes_ - bytes_before, deepest_ - depth};
      count_copy(bytes_ - bytes_before);
    }
    deepest_ = std::max(deepest_, deepest_before);
    return value;
  }

  void count_copy(std::size_t bytes) {
    copied_bytes_ += bytes;
    if (copied_bytes_ > max_aliased_bytes) fail("its aliases expand to too much");
  }

  json::value alias(int depth) {
    const auto known = anchors_.find(yaml_text(event_.data.alias.anchor));
    if (known == anchors_.end()) fail("an alias has no anchor before it");
    reach(depth + known->second.height);
    bytes_ += known->second.bytes;
    count_copy(known->second.bytes);
    return known->second.value;
  }

  std::string scalar_text() const {
    return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
  }

  json::value scalar() {
    bytes_ += event_.data.scalar.length;
    const std::string tag = yaml_text(event_.data.scalar.tag);
    const bool typed =
        tag.empty() ? event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE
                    : is_one_of(tag, {YAML_INT_TAG, YAML_FLOAT_TAG, YAML_BOOL_TAG, YAML_NULL_TAG});
    return typed ? typed_scalar(scalar_text()) : json::value(json::string(scalar_text()));
  }

  json::value sequence(int depth) {
    json::array items;
    while (advance() != YAML_SEQUENCE_END_EVENT) items.push_back(node(depth + 1));
    return items;
  }

  json::value mapping(int depth) {
    json::object members;
    json::array merged;
    while (advance() != YAML_MAPPING_END_EVENT) {
      const bool is_scalar = event_.type == YAML_SCALAR_EVENT;
      const bool is_plain = is_scalar && event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
      std::string key = is_scalar ? scalar_text() : "";
      const json::value key_node = node(depth + 1);
      if (!is_scalar && !key_node.is_string()) fail("a key is not text");
      if (!is_scalar) key = text_at(key_node, "");
      if (members.contains(key)) fail("the key '" + one_line(cut(key, 80)) + "' is repeated");
      advance();
      json::value value = node(depth + 1);
      if (!is_plain || key != "<<") {
        members.emplace(key, std::move(value));
      } else if (value.is_array()) {
        merged.insert(merged.end(), value.get_array().begin(), value.get_array().end());
      } else {
        merged.push_back(std::move(value));
      }
    }
    for (const json::value& source : merged) {
      if (!source.is_object()) fail("<< takes only mappings");
      for (const auto& member : source.get_object()) members.emplace(member.key(), member.value());
    }
    return members;
  }

  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, Anchored> anchors_;
  std::size_t bytes_ = 0;
  std::size_t copied_bytes_ = 0;
  int deepest_ = 0;
};

}  // namespace

std::optional<json::value> parse_yaml(std::string_view text, std::string* problem) {
  try {
    return YamlReader(text).read();
  } catch (const std::runtime_error& error) {
    if (problem != nullptr) *problem = error.what();
    return std::nullopt;
  }
}

}  // namespace gated
