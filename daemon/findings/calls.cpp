#include "findings/calls.hpp"

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace gated::findings {
namespace {

bool is_quote(char c) {
  return c == '"' || c == '\'' || c == '`';
}

// The length of the string that starts the text, with its quotes.
std::size_t string_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text.front()) at += text[at] == '\\' ? 2U : 1U;
  return std::min(at + 1, text.size());
}

bool takes_data(std::string_view arguments) {
  if (arguments.starts_with(')') || arguments.starts_with('[')) return false;
  if (arguments.empty() || !is_quote(arguments.front())) return true;
  const std::size_t length = string_length(arguments);
  const std::string_view rest = trim(arguments.substr(length));
  return arguments.substr(0, length).find_first_of("${") != arguments.npos ||
         !(rest.starts_with(',') || rest.starts_with(')'));
}

}  // namespace

bool is_name_character(char c) {
  return c == '_' || std::isalnum(static_cast<unsigned char>(c)) != 0;
}

std::vector<Call> calls_in(std::string_view code) {
  constexpr std::string_view keywords = "catch for foreach func function if return switch while";
  constexpr std::string_view defining_words = "def fn fun func function";
  std::vector<Call> calls;
  std::string_view word_before;
  while (!code.empty()) {
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(code, is_name_character) - code.begin());
    if (length == 0) {
      if (code.front() != ' ') word_before = "";
      code.remove_prefix(is_quote(code.front()) ? string_length(code) : 1);
      continue;
    }
    const std::string_view word = code.substr(0, length);
    code.remove_prefix(length);
    const bool is_defined = !word_before.empty() && is_listed(word_before, defining_words);
    if (code.starts_with('(') && !is_defined && !is_listed(word, keywords))
      calls.push_back({word, takes_data(trim(code.substr(1)))});
    word_before = word;
  }
  return calls;
}

}  // namespace gated::findings
