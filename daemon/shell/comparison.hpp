#pragma once

#include <optional>
#include <string_view>

#include "shell/syntax.hpp"
#include "shell/unknown_values.hpp"

// The outcome of comparing two texts. Nothing if a value is not known, or if it depends on the
// shell and its options.
namespace gated::shell {

// For `case` and `[[ ]]`. `pattern` is what `written` expands to.
std::optional<bool> matches_pattern(std::string_view text, std::string_view pattern,
                                    const RawWord& written);

// For `[ A = B ]` and `test A != B`.
std::optional<bool> outcome_of_test(const Fields& words);

}  // namespace gated::shell
