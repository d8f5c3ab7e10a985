#include "secrets/mask.hpp"

#include "secrets/files.hpp"
#include "secrets/scanner.hpp"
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
    findings.push_back(
        {.scanner = builtin_scanner,
         .rule = "mask-as-value",
         .severity = Severity::high,
         .line = number,
         .end_line = number,
         .message =
             "This is the mask that gated shows in a secret's place, and not the real value.",
         .fix_hint = "Take the line back from the published version, or read the value from the "
                     "environment.",
         .fingerprint = fingerprint_of(line)});
  }
  return findings;
}

}  // namespace gated
