// Usage: fill-template TEMPLATE OUTPUT
// Writes gatectl's commands into a man page or a completion script, so that neither can go stale.

#include <fmt/format.h>

#include <map>

#include "common/version.hpp"
#include "ctl/command.hpp"
#include "ctl/command_guide.hpp"
#include "ctl/help_view.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

std::string roff(std::string_view text) {
  const std::string escaped = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
  return "\\&" + replace_all(escaped, "'", "\\(aq");
}

std::string man_examples(const std::string& topic) {
  std::string page;
  for (const Example& example : examples_of(topic)) {
    page += fmt::format(".PP\n{}:\n.RS\n.nf\n{}\n.fi\n.RE\n", roff(example.purpose),
                        roff(fmt::format("gatectl {}", example.line)));
  }
  return page;
}

std::string man_command(const Subcommand& command) {
  std::string page =
      fmt::format(".TP\n.B {}\n{}.\n.RS\n", roff(usage_line(command.name)), roff(command.summary));
  for (const Option& option : command.options)
    page += fmt::format(".TP\n.B {}\n{}.\n", roff(usage_of(option)), roff(description_of(option)));
  return page + man_examples(command.name) + ".RE\n";
}

std::string man_commands() {
  std::string page;
  for (const CommandGroup& group : command_groups()) {
    page += fmt::format(".SS {}\n", group.title);
    for (const std::string& topic : group.topics) {
      if (const Subcommand* command = find_command(topic)) page += man_command(*command);
      for (const Subcommand* command : commands_under(topic)) page += man_command(*command);
    }
  }
  return page;
}

// By the words typed so far, each word that may come next and what it does.
using NextWords = std::map<std::string, std::map<std::string, std::string>>;

NextWords next_words() {
  NextWords next{{"", {{"--help", "Print help"}, {"--version", "Print the version"}}}};
  for (const Subcommand& command : all_commands()) {
    const std::vector<std::string_view> words = split(command.name, ' ');
    const std::string first(words.front());
    next[""][first] = next["help"][first] = summary_of(first);
    if (words.size() > 1) {
      const std::string second(words.back());
      next[first][second] = next["help " + first][second] = command.summary;
    }
    next[command.name]["--help"] = "Print help";
    for (const Option& option : command.options) {
      if (!option.is_positional()) next[command.name][option.name] = option.help;
      if (option.takes_value()) next[command.name + " " + option.name];
      const std::string place =
          option.is_positional() ? command.name : command.name + " " + option.name;
      for (const std::string& choice : option.choices) next[place][choice] = "";
    }
  }
  return next;
}

// The branches of a `case` that sets the array `next`.
std::string case_branches(bool with_help) {
  std::string branches;
  for (const auto& [typed, words] : next_words()) {
    std::vector<std::string> items;
    for (const auto& [word, help] : words) {
      items.push_back(shell_quoted(with_help && !help.empty() ? word + ":" + help : word));
    }
    branches += fmt::format("    '{}') next=({}) ;;\n", typed, join(items, " "));
  }
  return branches;
}

std::string filled(std::string text) {
  text = replace_all(text, "@VERSION@", version());
  text = replace_all(text, ".\\\" @COMMANDS@\n", man_commands());
  text = replace_all(text, ".\\\" @EXAMPLES@\n", man_examples(""));
  text = replace_all(text, "    # @WORDS@\n", case_branches(false));
  return replace_all(text, "    # @WORDS_WITH_HELP@\n", case_branches(true));
}

}  // namespace
}  // namespace gated::ctl

int main(int argc, char** argv) {
  const auto text = argc == 3 ? gated::read_file(argv[1]) : std::nullopt;
  if (!text) {
    fmt::print(stderr, "usage: fill-template TEMPLATE OUTPUT\n");
    return 2;
  }
  gated::write_file(argv[2], gated::ctl::filled(*text));
}
