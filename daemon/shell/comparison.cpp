#include "shell/comparison.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "support/text.hpp"

namespace gated::shell {
namespace {

constexpr std::size_t longest_compared = 256;

bool is_text_part(const Part& part) {
  return part.kind == Part::Kind::text;
}

// It is neither split nor matched against files.
bool stays_whole(const Part& part) {
  return part.quoted || (is_text_part(part) && part.text.find_first_of("*?[{(~") == part.text.npos);
}

bool is_literal_word(const RawWord& word) {
  return word.bare() == "[" || (std::ranges::all_of(word.parts, is_text_part) &&
                                std::ranges::all_of(word.parts, stays_whole));
}

// As in `set -euo pipefail`.
bool are_shell_options(std::span<const RawWord> words) {
  bool names_option = false;
  for (const RawWord& word : words) {
    const std::string_view text = word.bare();
    const bool is_option = text.size() > 1 && text.find_first_of("+-") == 0 &&
                           text.find_first_not_of("aCEefhmoTuvx", 1) == text.npos;
    if (!is_option && !(names_option && is_literal_word(word))) return false;
    names_option = is_option && text.ends_with('o');
  }
  return true;
}

std::optional<std::string> argument_value(const Part& part, const Fields& arguments) {
  if (part.kind != Part::Kind::parameter || !part.expansion->subscript.empty()) return std::nullopt;
  const std::int64_t position = parse_integer(part.text).value_or(0);
  const std::string_view operation = part.expansion->operation;
  if (position < 1 || !is_one_of(operation, {"", "-", ":-", "?", ":?"})) return std::nullopt;
  const auto index = static_cast<std::size_t>(position - 1);
  const bool is_set = index < arguments.size();
  const std::string_view value = is_set ? arguments[index].text : std::string_view();
  if (value.size() > longest_compared) return std::nullopt;
  if (operation.empty() || (is_set && (operation[0] != ':' || !value.empty())))
    return std::string(value);
  return operation.ends_with('-') ? written_value(part.expansion->operand, arguments)
                                  : std::nullopt;
}

bool matches_stars(const std::string& text, const std::string& pattern) {
  return ::fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

std::optional<bool> matches_pattern(const std::string& text, const RawWord& written) {
  if (!std::ranges::all_of(written.parts, is_text_part)) return std::nullopt;
  const std::optional<std::string> pattern = written_value(written.parts, {});
  if (!pattern || pattern->find_first_of("?[(\\<^#~") != pattern->npos) return std::nullopt;
  // `nocasematch` may be on.
  if (!matches_stars(lowercase(text), lowercase(*pattern))) return false;
  // A star that is quoted stands for itself.
  const bool is_sure = !contains(*pattern, "*") || !written.bare().empty();
  return is_sure && matches_stars(text, *pattern) ? std::optional(true) : std::nullopt;
}

}  // namespace

bool are_literal_words(std::span<const RawWord> words) {
  return std::ranges::all_of(words, is_literal_word);
}

bool may_change_arguments(const Node& command) {
  std::span<const RawWord> words = command.words;
  for (; !words.empty() && !assigned_name(words[0]).empty(); words = words.subspan(1)) {
    if (assigned_name(words[0]) == "argv") return true;  // zsh's name for them
  }
  if (words.empty()) return false;
  const std::optional<std::string> name = written_value(words[0].parts, {});
  // A computed name may be any builtin's, and zsh takes `1=x` for an assignment.
  if (!name || !is_literal_word(words[0]) || contains(*name, "=")) return true;
  if (*name == "set") return !are_shell_options(words.subspan(1));
  if (*name == "trap") {
    return words.size() != 3 || !std::ranges::all_of(words[1].parts, stays_whole) ||
           words[2].bare() != "EXIT";
  }
  if (*name == "command") return words.size() < 2 || words[1].bare() != "-v";
  // Besides shift, those that run code in the shell itself, or give a name another meaning.
  return is_listed(*name,
                   "shift source . eval builtin alias enable mapfile readarray compgen fc "
                   "emulate noglob nocorrect");
}

std::optional<std::string> written_value(const Parts& parts, const Fields& arguments) {
  std::string value;
  for (const Part& part : parts) {
    if (is_text_part(part)) {
      if (!part.quoted && contains(part.text, "~")) return std::nullopt;
      value += part.text.substr(0, longest_compared + 1);
    } else if (const std::optional<std::string> argument = argument_value(part, arguments)) {
      value += *argument;
    } else {
      return std::nullopt;
    }
    if (value.size() > longest_compared) return std::nullopt;
  }
  // Beyond printable ASCII, the locale has a say.
  const bool is_plain = std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~'; });
  return is_plain ? std::optional(std::move(value)) : std::nullopt;
}

std::optional<bool> matches_arm(const std::string& subject, const Clause& arm) {
  bool all_known = true;
  for (const RawWord& pattern : arm.patterns) {
    const std::optional<bool> matches = matches_pattern(subject, pattern);
    if (matches.value_or(false)) return true;
    all_known &= matches.has_value();
  }
  return all_known ? std::optional(false) : std::nullopt;
}

std::optional<bool> outcome_of_test(const Node& node, const Fields& arguments) {
  std::span<const RawWord> words = node.words;
  const bool is_command = node.kind == Node::Kind::simple;
  if (is_command) {
    const bool is_test =
        words.size() == 4 ? words[0].bare() == "test"
                          : words.size() == 5 && words[0].bare() == "[" && words[4].bare() == "]";
    if (!is_test) return std::nullopt;
    words = words.subspan(1, 3);
  }
  if (words.size() != 3 || !node.redirections.empty()) return std::nullopt;
  const std::string_view operation = words[1].bare();
  const std::optional<std::string> left = written_value(words[0].parts, arguments);
  if (!left || !is_one_of(operation, {"=", "==", "!="})) return std::nullopt;
  if (!is_command) {
    const std::optional<bool> matches = matches_pattern(*left, words[2]);
    return matches ? std::optional(*matches != (operation == "!=")) : std::nullopt;
  }
  const std::optional<std::string> right = written_value(words[2].parts, arguments);
  if (!right || !std::ranges::all_of(words[0].parts, stays_whole) ||
      !std::ranges::all_of(words[2].parts, stays_whole)) {
    return std::nullopt;
  }
  const bool is_equal = *left == *right;
  if (is_equal && operation == "==") return std::nullopt;  // dash fails at it
  return is_equal != (operation == "!=");
}

}  // namespace gated::shell
