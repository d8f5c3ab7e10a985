#pragma once

#include <optional>

#include "shell/syntax.hpp"

namespace gated::shell {

inline constexpr std::size_t max_brace_words = 1024;

bool may_have_braces(const Parts& word);

// The words that a{b,c} or {1..3} stands for; nothing if they are more than max_brace_words.
std::optional<std::vector<Parts>> expand_braces(const Parts& word, Arena& arena, Budget& budget);

}  // namespace gated::shell
