#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace gated::scanners::flow {

enum class Language { python, javascript, go, java, page_template };

// Nothing for a file that flows are not followed through.
std::optional<Language> language_of(std::string_view path);

// How names are declared in one language, as RE2 patterns with named groups. They find names
// only: all that is said of data comes from semgrep.
struct Syntax {
  std::string_view folder;   // of its rules
  std::string_view endings;  // a list of words
  std::string_view comment;
  std::string_view string;
  // `name`, and maybe `owner`. It ends with the opening bracket, or with the `only` parameter.
  std::vector<std::string_view> definitions;
  std::string_view body;       // what follows the closing bracket of a definition
  std::string_view parameter;  // the `name` in one item of a parameter list
  std::string_view owner;      // the `name` of a class
  // `module`, with an `alias` for all of it, or `names` taken from it.
  std::vector<std::string_view> imports;
  std::vector<std::string_view> types;  // a `name`, and its `type` or the function that makes it
  std::string_view render;              // the `name` of a template that is rendered
  std::string_view program_input;
};

const Syntax& syntax_of(Language language);
std::span<const Language> all_languages();

}  // namespace gated::scanners::flow
