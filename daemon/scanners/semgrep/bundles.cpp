#include "scanners/semgrep/bundles.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::scanners {
namespace {

// Less than this is scanned in a few seconds.
constexpr std::size_t most_minified_bytes = 16 << 10;
constexpr std::size_t most_bundled_bytes = 256 << 10;

// Some minifiers wrap at 500 columns. A line of data, such as an image, has few calls or
// statements. A minified set of icons has many, though far apart.
bool is_minified_line(std::string_view line) {
  if (line.size() < 400) return false;
  const auto signs = std::ranges::count_if(line, [](char c) { return c == '(' || c == ';'; });
  return signs >= 100 || static_cast<std::size_t>(signs) * 200 >= line.size();
}

bool has_bundlers_mark(std::string_view code) {
  const std::initializer_list<std::string_view> marks = {
      "__webpack_require__", "__commonJS(", "__toESM(", "define.amd", "\n//# sourceMappingURL="};
  return std::ranges::any_of(marks, [&](std::string_view mark) { return contains(code, mark); });
}

}  // namespace

std::optional<std::string> without_bundled_code(std::string_view code) {
  if (code.size() <= most_minified_bytes) return std::nullopt;
  std::string rest;
  std::size_t minified = 0;
  for (const std::string_view line : split(code, '\n')) {
    if (is_minified_line(line)) {
      minified += line.size();
    } else {
      rest += line;
    }
    rest += '\n';
  }
  if (rest.size() > most_bundled_bytes && has_bundlers_mark(code)) return "";
  if (minified > most_minified_bytes) return rest;
  return std::nullopt;
}

}  // namespace gated::scanners
