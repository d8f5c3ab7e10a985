#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ctl/setup/edited_text.hpp"
#include "support/json.hpp"

namespace gated::ctl {

// Keys and indexes, from the root.
using JsonPath = std::vector<std::variant<std::string, std::size_t>>;

// Edits JSON, with or without comments and trailing commas, and leaves every other byte alone.
class JsonEditor {
 public:
  // A blank text counts as an empty object. Throws Error `bad_json`, naming `name` and the line.
  JsonEditor(EditedText& text, std::string name);

  const json::value& root() const { return root_; }
  bool has_byte_order_mark() const;
  bool has_trailing_commas() const;
  bool has_comments() const;

  // Adds a last member or element, laid out as the file is. `key` is empty for an array.
  void add(const JsonPath& container, std::string_view key, const json::value& value);
  void remove(JsonPath path);

 private:
  struct Item {
    std::string key;
    std::size_t begin = 0;  // of the key, if there is one
    std::size_t value = 0;
    std::size_t end = 0;
  };
  struct Container {
    std::size_t open = 0;
    std::size_t close = 0;
    std::vector<Item> items;
  };

  void parse();
  std::size_t skip_space(std::size_t at) const;
  std::size_t end_of_value(std::size_t at) const;
  Container container_from(std::size_t open) const;
  Container container_at(const JsonPath& path) const;
  std::size_t index_in(const Container& container, const JsonPath::value_type& step) const;
  std::string indent_of_line(std::size_t at) const;
  std::string indent_unit() const;

  EditedText& text_;
  std::string name_;
  std::string plain_;  // the text with spaces in place of its BOM and comments
  json::value root_;
};

}  // namespace gated::ctl
