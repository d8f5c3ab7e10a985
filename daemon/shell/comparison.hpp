#pragma once

#include <optional>
#include <span>
#include <string>

#include "shell/syntax.hpp"
#include "shell/unknown_values.hpp"

// Decides comparisons of a script's arguments with literal text. It goes by the text as written:
// what the evaluator knows of variables and output is a good guess, too weak to rule a branch out.
// Nothing is returned if the outcome depends on anything else, the shell and its options included.
namespace gated::shell {

// Whether each word is one argument, with nothing in it to expand.
bool are_literal_words(std::span<const RawWord> words);

// Whether the shell may have other arguments after this simple command.
bool may_change_arguments(const Node& command);

// The value of a word that has only literal text and the likes of `$1` and `${1:-x}`.
std::optional<std::string> written_value(const Parts& parts, const Fields& arguments);

std::optional<bool> matches_arm(const std::string& subject, const Clause& arm);

// For `[ A = B ]`, `test A != B` and `[[ A == B ]]`.
std::optional<bool> outcome_of_test(const Node& node, const Fields& arguments);

}  // namespace gated::shell
