#include "shell/comparison.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "support/text.hpp"

namespace gated::shell {
namespace {

constexpr std::size_t longest_compared = 256;

bool matches_stars(std::string_view text, std::string_view pattern) {
  return ::fnmatch(std::string(pattern).c_str(), std::string(text).c_str(), 0) == 0;
}

}  // namespace

std::optional<bool> matches_pattern(std::string_view text, std::string_view pattern,
                                    const RawWord& written) {
  if (std::max(text.size(), pattern.size()) > longest_compared || !is_literal(text) ||
      !is_literal(pattern) || pattern.find_first_of("?[(\\<^#~") != pattern.npos) {
    return std::nullopt;
  }
  // `nocasematch` may be on.
  if (!matches_stars(lowercase(text), lowercase(pattern))) return false;
  // A star that is quoted, or that zsh takes from a variable, stands for itself.
  const bool is_sure = !contains(pattern, "*") || !written.bare().empty();
  return is_sure && matches_stars(text, pattern) ? std::optional(true) : std::nullopt;
}

std::optional<bool> outcome_of_test(const Fields& words) {
  const bool is_test = words.size() == 4
                           ? words[0].text == "test"
                           : words.size() == 5 && words[0].text == "[" && words[4].text == "]";
  if (!is_test || !std::ranges::all_of(words, &Field::exact) ||
      !is_one_of(words[2].text, {"=", "==", "!="})) {
    return std::nullopt;
  }
  const bool is_equal = words[1].text == words[3].text;
  if (is_equal && words[2].text == "==") return std::nullopt;  // dash fails at it
  return is_equal != (words[2].text == "!=");
}

}  // namespace gated::shell
