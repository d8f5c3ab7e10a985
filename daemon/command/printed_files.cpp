#include "command/printed_files.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>

#include "command/tool_files.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

using shell::SimpleCommand;
using shell::Word;

bool is_encoder(std::string_view program) {
  return is_one_of(program, {"base64", "base32", "xxd", "od", "hexdump", "rev"});
}

bool is_searcher(std::string_view program) {
  return is_one_of(program, {"grep", "egrep", "fgrep", "rg"});
}

// These take a pattern or a script before their files.
bool takes_script(std::string_view program) {
  return is_searcher(program) || is_one_of(program, {"sed", "awk", "gawk", "jq", "yq"});
}

bool is_printer(std::string_view program) {
  return is_encoder(program) || takes_script(program) ||
         is_one_of(program, {"cat", "head", "tail", "nl", "tac", "less", "more", "bat", "batcat",
                             "sort", "uniq", "cut", "strings", "diff", "column", "paste"});
}

std::string arguments_of(const SimpleCommand& command) {
  std::string line;
  for (std::size_t at = 1; at < command.words.size(); ++at) line += " " + command.words[at].text;
  return line + " ";
}

// The idioms for counting matches, editing in place, or listing a file's keys without their values.
bool shows_no_values(const SimpleCommand& command) {
  const std::string_view program = command.program();
  const auto has = [&](const RE2& idiom) {
    return RE2::PartialMatch(arguments_of(command), idiom);
  };
  static const RE2 quiet(
      R"( (-[a-zA-Z]*[qlLc][a-zA-Z]*|--(quiet|count|files-with(out)?-match\S*)) )");
  static const RE2 first_field(R"( -f ?1 )");
  static const RE2 prints_first(R"(\{ *print \$1 *\})");
  static const RE2 cuts_values(R"( (-[a-zA-Z]*i\S*|--in-place\S*) | s.\S*=\\?\)?\.[*+])");
  static const RE2 lists_keys(R"( (keys|length) )");
  static const RE2 only_names(
      R"( -[a-zA-Z]*o[a-zA-Z]* (-[EP] )?\^\[(\^=|[A-Za-z0-9_-]+)\][*+]=? )");
  if (is_searcher(program)) return has(quiet) || has(only_names);
  if (program == "cut") return has(first_field);
  if (program == "sed") return has(cuts_values);
  if (program == "jq" || program == "yq") return has(lists_keys);
  return is_one_of(program, {"awk", "gawk"}) && has(prints_first);
}

bool passes_text_on(const SimpleCommand& command) {
  const std::string_view program = command.program();
  return program == "tee" || program == "tr" || (is_printer(program) && !shows_no_values(command));
}

bool echoes_a_substitution(const SimpleCommand& command) {
  return is_one_of(command.program(), {"echo", "printf"}) &&
         command.output == SimpleCommand::Output::shown &&
         std::ranges::any_of(command.words, [](const Word& word) {
           return !word.known && (contains(word.text, "$(") || contains(word.text, "`"));
         });
}

// Which lines a command lets through.
struct LineChoice {
  std::size_t first = 1;
  std::size_t last = std::numeric_limits<std::size_t>::max();
  std::size_t from_end = std::numeric_limits<std::size_t>::max();
  std::optional<std::string> pattern;
  bool inverted = false;
  std::size_t before = 0;  // lines of context around a match
  std::size_t after = 0;
};

// A limit on the number of matches only takes lines away, so it is passed over.
LineChoice choice_of_searcher(const SimpleCommand& command) {
  static const RE2 counted(R"(-([a-zA-Z]*)([ABCm])(\d*))");
  LineChoice choice;
  std::vector<const Word*> operands;
  std::string flags;
  for (std::size_t at = 1; at < command.words.size(); ++at) {
    const Word& word = command.words[at];
    std::string others;
    std::string option;
    std::string count;
    if (RE2::FullMatch(word.text, counted, &others, &option, &count)) {
      if (count.empty() && ++at < command.words.size()) count = command.words[at].text;
      const auto lines = parse_integer(count);
      if (!lines || *lines < 0) return {};
      if (option == "B" || option == "C") choice.before = static_cast<std::size_t>(*lines);
      if (option == "A" || option == "C") choice.after = static_cast<std::size_t>(*lines);
      flags += others;
    } else if (!word.text.starts_with('-')) {
      operands.push_back(&word);
    } else if (!word.is("--") && !word.text.starts_with("--color")) {
      flags += word.text.substr(1);
    }
  }
  const bool has_one_pattern = std::ranges::count(flags, 'e') <= 1;
  if (operands.empty() || !operands[0]->known || !has_one_pattern ||
      flags.find_first_not_of("EFHehinorsvw") != flags.npos) {
    return {};
  }
  const bool inverted = contains(flags, "v");
  if (inverted && contains(flags, "w")) return {};
  std::string pattern = operands[0]->text;
  if (contains(flags, "F") || command.program() == "fgrep") {
    pattern = RE2::QuoteMeta(pattern);
  } else if (command.program() == "grep" && !contains(flags, "E")) {
    if (replace_all(pattern, "\\|", "").find_first_of("|+?(){}") != pattern.npos) return {};
    pattern = replace_all(pattern, "\\|", "|");
  }
  if (contains(pattern, "\\<") || contains(pattern, "\\>") || contains(pattern, "\n")) return {};
  choice.pattern = (contains(flags, "i") ? "(?i)" : "") + pattern;
  choice.inverted = inverted;
  return choice;
}

LineChoice choice_of(const SimpleCommand& command) {
  static const RE2 count(R"(^(?: -(?:n ?)?(\d+))?(?: [^- ]\S*)* $)");
  static const RE2 range(R"(^ -n (\d+)(?:,(\d+))?p(?: [^- ]\S*)* $)");
  constexpr std::int64_t usual_count = 10;
  const std::string_view program = command.program();
  if (is_searcher(program)) return choice_of_searcher(command);
  std::string first;
  std::string second;
  const auto number = [](const std::string& text, std::int64_t absent) {
    return static_cast<std::size_t>(parse_integer(text).value_or(absent));
  };
  if (program == "sed" && RE2::FullMatch(arguments_of(command), range, &first, &second)) {
    return {.first = number(first, 1), .last = std::max(number(first, 1), number(second, 1))};
  }
  static const RE2 from(R"(^ -n ?\+(\d+)(?: [^- ]\S*)* $)");
  if (program == "tail" && RE2::FullMatch(arguments_of(command), from, &first))
    return {.first = number(first, 1)};
  if (!is_one_of(program, {"head", "tail"}) ||
      !RE2::FullMatch(arguments_of(command), count, &first)) {
    return {};
  }
  if (program == "head") return {.last = number(first, usual_count)};
  return {.from_end = number(first, usual_count)};
}

std::vector<int> chosen(const std::vector<int>& numbers, const std::vector<std::string_view>& lines,
                        const LineChoice& choice) {
  const RE2 pattern(choice.pattern.value_or(""), RE2::Quiet);
  std::vector<int> kept;
  std::size_t kept_until = 0;
  for (std::size_t at = 1; at <= numbers.size(); ++at) {
    if (at < choice.first || at > choice.last || numbers.size() - at >= choice.from_end) continue;
    const std::string_view line = lines[static_cast<std::size_t>(numbers[at - 1] - 1)];
    if (!pattern.ok() ||
        RE2::PartialMatch({line.data(), line.size()}, pattern) != choice.inverted) {
      const std::size_t last = at + std::min(choice.after, numbers.size() - at);
      for (std::size_t near = std::max(kept_until + 1, at - std::min(choice.before, at - 1));
           near <= last; ++near) {
        kept.push_back(numbers[near - 1]);
      }
      kept_until = last;
    }
  }
  return kept;
}

}  // namespace

std::vector<const Word*> files_printed_by(const SimpleCommand& command) {
  const std::string_view program = command.program();
  std::vector<const Word*> files;
  if (is_printer(program)) {
    files = operands_of(command);
    // A bare number is the value of an option, as in `head -n 5` or `grep -A 3`.
    std::erase_if(files, [](const Word* word) {
      return parse_integer(word->text) && (word - 1)->text.starts_with('-');
    });
    if (takes_script(program) && !files.empty()) files.erase(files.begin());
  } else if (program != "tee" && program != "tr") {
    return files;
  }
  for (const Word& word : command.reads) files.push_back(&word);
  return files;
}

std::vector<Printing> printings_in(const shell::Script& script) {
  using Output = SimpleCommand::Output;
  const std::vector<SimpleCommand>& commands = script.commands;
  std::vector<Printing> printings;
  std::optional<Printing> next;  // how the output of the command after this one is shown
  for (std::size_t at = commands.size(); at-- > 0;) {
    const SimpleCommand& command = commands[at];
    const bool is_echoed = command.output == Output::captured && at + 1 < commands.size() &&
                           echoes_a_substitution(commands[at + 1]);
    if (command.output == Output::shown || is_echoed) {
      next = Printing{.last = at};
    } else if (command.output != Output::piped) {
      next.reset();
    }
    if (next && !passes_text_on(command)) next.reset();
    if (!next) continue;
    next->first = at;
    next->encoded = next->encoded || is_encoder(command.program());
    if (!files_printed_by(command).empty()) printings.push_back(*next);
  }
  std::ranges::reverse(printings);
  return printings;
}

std::vector<int> lines_printed(std::string_view content, const shell::Script& script,
                               const Printing& printing) {
  const std::vector<std::string_view> lines = split(content, '\n');
  std::vector<int> numbers(lines.size());
  std::iota(numbers.begin(), numbers.end(), 1);
  for (std::size_t at = printing.first; at <= printing.last; ++at) {
    const SimpleCommand& command = script.commands[at];
    const LineChoice choice = choice_of(command);
    numbers = chosen(numbers, lines, choice);
    // Past a command that may reorder or rewrite lines, later choices cannot be followed.
    const bool keeps_lines = command.program() == "cat" && command.words.size() <= 2;
    if (!keeps_lines && !choice.pattern && !is_one_of(command.program(), {"head", "tail"})) break;
  }
  return numbers;
}

}  // namespace gated::command
