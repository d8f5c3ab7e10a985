#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gated::scanners {

// A set of semgrep's languages, a bit for each.
using Languages = std::uint64_t;

// The languages whose files a rule for `name` reads: none for `generic` and `regex`, which read
// any file. Nothing if the name is unknown.
std::optional<Languages> languages_named(std::string_view name);

// Goes between a file's name and an ending that is added for semgrep's sake.
inline constexpr std::string_view added_ending_mark = ".gated";

// A file's languages, and a path at which semgrep takes it for the same.
struct Dialect {
  Languages languages = 0;
  std::string path;
};

// By the file's name or, failing that, by the `#!` line at the start of `head`.
Dialect dialect_of(std::string_view path, std::string_view head = "");

// The file under an added ending, such as `.js`.
Dialect with_ending(std::string_view path, std::string_view ending);

// Whether only the file's first line can tell its language.
bool may_be_script(std::string_view path, bool executable);
Languages script_languages();

// The languages of the code that a file of this name may hold inside it.
Languages inner_languages(std::string_view path);

}  // namespace gated::scanners
