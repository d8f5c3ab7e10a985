#include "secrets/mask.hpp"

#include "secrets/files.hpp"
#include "secrets/rules.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated {

std::vector<Finding> find_masks(std::string_view path, std::string_view content) {
  if (!contains(content, "[gated:masked]") || traits_of_file(path).illustrative) return {};
  static const NamedPattern as_value(
      R"((?:(?:[^=!]=|:|=>|>|/|\b(?:Bearer|Basic|token|password|requirepass|(?:ENV|ARG) \w+)|-\w+)[ \t]*["'`]?)"
      R"(|\w[(,] ?["'`]|\[["'`]|["'`], ["'`]|\A\s*))"
      R"(\[gated:masked\])");
  // A comment, or code that looks for the mask.
  static const NamedPattern about_it(
      R"((?i)\A\s*(?:#|//|\*|<!--)|\bgrep\b.*\[gated:|mask(?:ed)?\W*\[gated:)"
      R"(|(?:contains|includes|startswith|replace(?:_?all)?|index(?:of)?|find)\((?:\w+, ?)?["'`]\[gated:)");
  std::vector<Finding> findings;
  for (int number = 0; const std::string_view line : split(content, '\n')) {
    ++number;
    if (!contains(line, "[gated:masked]") || !as_value.is_in(line) || about_it.is_in(line))
      continue;
    findings.push_back(mask_finding(number, fingerprint_of(line)));
  }
  return findings;
}

}  // namespace gated
