// Usage: fill-template TEMPLATE OUTPUT
// Writes gatectl's commands into a man page or a completion script, so that neither can go stale.

#include <fmt/format.h>

#include <map>

#include "common/version.hpp"
#include "ctl/command.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

bool is_positional(const Option& option) {
  return !option.name.starts_with('-');
}

bool takes_value(const Option& option) {
  return !is_positional(option) && option.kind != Option::Kind::flag;
}

std::string roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

std::string usage_of(const Option& option) {
  const std::string value = option.value_name.empty() ? "VALUE" : option.value_name;
  return takes_value(option) ? option.name + " " + value : option.name;
}

std::string man_commands() {
  std::string page;
  for (const Subcommand& command : all_commands()) {
    page += fmt::format(".TP\n.B {}\n{}.\n.RS\n", roff("gatectl " + command.name),
                        roff(command.summary));
    for (const Option& option : command.options) {
      const std::string choices =
          option.choices.empty() ? "" : " (" + join(option.choices, ", ") + ")";
      page += fmt::format(".TP\n.B {}\n{}.\n", roff(usage_of(option)), roff(option.help + choices));
    }
    page += ".RE\n";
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
    if (words.size() == 1) {
      next[""][first] = command.summary;
    } else {
      std::string& group = next[""][first];
      group.append(group.empty() ? "" : ", ").append(words.back());
      next[first][std::string(words.back())] = command.summary;
    }
    next[command.name]["--help"] = "Print help";
    for (const Option& option : command.options) {
      if (!is_positional(option)) next[command.name][option.name] = option.help;
      if (takes_value(option)) next[command.name + " " + option.name];
      const std::string place =
          is_positional(option) ? command.name : command.name + " " + option.name;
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
