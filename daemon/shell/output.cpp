#include "shell/output.hpp"

#include <algorithm>

#include "shell/escapes.hpp"
#include "shell/fields.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

bool is_echo_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' &&
         word.find_first_not_of("neE", 1) == std::string_view::npos;
}

// Prints the format once. Returns the index of the first word that it has not used.
std::size_t print_format(std::string_view format, const Fields& words, std::size_t next,
                         Stream& output) {
  while (true) {
    const std::size_t percent = std::min(format.find('%'), format.size());
    output.text += decode_escapes(format.substr(0, percent), Escapes::quotation);
    if (percent == format.size()) return next;
    const std::string_view conversion = format.substr(percent, 2);
    format.remove_prefix(percent + conversion.size());
    if (conversion == "%%") {
      output.text += '%';
      continue;
    }
    const std::string argument = next < words.size() ? words[next++].text : "";
    output.incomplete |= !is_one_of(conversion, {"%s", "%b"});
    output.text += conversion == "%b"   ? decode_escapes(argument, Escapes::echo)
                   : conversion == "%q" ? shell_quoted(argument)
                                        : argument;
  }
}

}  // namespace

std::string_view base_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

void print_echo(const Fields& words, Stream& output, Budget& budget) {
  std::size_t first = 1;
  bool ends_line = true;
  char escapes = 0;
  for (; first < words.size() && is_echo_option(words[first].text); ++first) {
    for (const char letter : words[first].text.substr(1)) {
      ends_line &= letter != 'n';
      if (letter != 'n') escapes = letter;
    }
  }
  const std::string text = joined(words, first);
  budget.spend(text.size());
  // Without an option, bash prints escapes as they are, while sh and zsh decode them.
  output.incomplete |=
      std::ranges::any_of(words, &Field::may_be_several) || (escapes == 0 && contains(text, "\\"));
  output.text += escapes == 'E' ? text : decode_escapes(text, Escapes::echo);
  if (ends_line) output.text += '\n';
}

void print_formatted(const Fields& words, std::size_t format, Stream& output, Budget& budget) {
  const bool after_dashes = format < words.size() && words[format].text == "--";
  if (after_dashes) ++format;
  if (format >= words.size()) return;
  const std::string& text = words[format].text;
  output.incomplete |= std::ranges::any_of(words, &Field::may_be_several) || !is_known(text) ||
                       (text.starts_with('-') && !after_dashes);
  for (std::size_t next = format + 1;;) {
    budget.spend(text.size());
    const std::size_t after = print_format(text, words, next, output);
    if (after == next || after == words.size()) return;
    next = after;
  }
}

bool copies_input(const Fields& words) {
  const std::string_view program = base_name(words[0].text);
  return program == "tee" ||
         (program == "cat" && (words.size() == 1 || (words.size() == 2 && words[1].text == "-")));
}

std::optional<GitQuery> git_query(const Fields& words) {
  GitQuery query;
  std::size_t at = 1;
  for (; at + 1 < words.size() && is_one_of(words[at].text, {"-C", "--no-pager", "-P"}); ++at) {
    if (words[at].text == "-C") query.folders.push_back(words[++at]);
  }
  std::string asked;
  for (; at < words.size(); ++at) {
    const std::string& word = words[at].text;
    if (contains(word, " ")) return std::nullopt;
    if (is_one_of(word, {"-q", "--quiet", "--verify"})) continue;
    asked.append(asked.empty() ? "" : " ").append(word == "@" ? "HEAD" : word);
  }
  if (is_one_of(asked, {"branch --show-current", "rev-parse --abbrev-ref HEAD",
                        "symbolic-ref --short HEAD", "symbolic-ref HEAD --short"})) {
    query.mark = current_branch_mark;
  } else if (is_one_of(asked, {"symbolic-ref HEAD", "rev-parse --symbolic-full-name HEAD"})) {
    query.prefix = "refs/heads/";
    query.mark = current_branch_mark;
  } else if (asked == "rev-parse HEAD") {
    query.mark = head_commit_mark;
  } else if (asked == "rev-parse --show-toplevel") {
    query.mark = top_level_mark;
  } else {
    return std::nullopt;
  }
  return query;
}

}  // namespace gated::shell
