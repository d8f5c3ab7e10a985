#include "ctl/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "common/version.hpp"
#include "ctl/command_guide.hpp"
#include "ctl/help_view.hpp"
#include "ctl/suggestion.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

using Words = std::vector<std::string>;

[[noreturn]] void refuse_usage(const std::string& topic, const std::string& problem) {
  throw Error("usage", fmt::format("{}\n\nUsage: {}\n`{}` tells more.", problem, usage_line(topic),
                                   trim("gatectl help " + topic)));
}

bool looks_like_option(const std::string& word) {
  return word.size() > 1 && word.starts_with('-');
}

Words commands_near(const std::string& topic, const std::string& typed) {
  if (const std::string other = command_also_called(typed); topic.empty() && !other.empty())
    return {other};
  Words next;
  Words deeper;  // `add` may be meant for `rules add`
  for (const Subcommand& command : all_commands()) {
    if (!topic.empty() && !command.name.starts_with(topic + " ")) continue;
    const std::string rest = command.name.substr(topic.empty() ? 0 : topic.size() + 1);
    const std::string word = rest.substr(0, rest.find(' '));
    if (std::ranges::count(next, word) == 0) next.push_back(word);
    if (rest.ends_with(" " + typed)) deeper.push_back(rest);
  }
  return deeper.empty() ? near_misses(typed, next) : deeper;
}

// Takes the words that name a command, or as much of one as is there, off the front.
std::string take_topic(Words& words) {
  std::string topic;
  while (find_command(topic) == nullptr && !words.empty() && !looks_like_option(words.front())) {
    const std::string& word = words.front();
    const std::string longer = topic.empty() ? word : fmt::format("{} {}", topic, word);
    // The agent checkpoint knows a command by its separate words.
    if (contains(word, " ") ||
        (find_command(longer) == nullptr && commands_under(longer).empty())) {
      refuse_usage(topic, fmt::format("there is no command `{}`{}", one_line(longer),
                                      did_you_mean(commands_near(topic, word))));
    }
    topic = longer;
    words.erase(words.begin());
  }
  return topic;
}

[[noreturn]] void refuse_word(const std::string& topic, const std::string& word) {
  const Subcommand* command = find_command(topic);
  Words names = {"--help"};
  if (topic.empty()) names.emplace_back("--version");
  for (const Option& option : command != nullptr ? command->options : std::vector<Option>()) {
    if (!option.is_positional()) names.push_back(option.name);
  }
  const bool is_option = looks_like_option(word);
  const std::string typed = is_option ? word.substr(0, word.find('=')) : word;
  Words near = near_misses(typed, names);
  if (near.empty() && command == nullptr) near = commands_near(topic, typed);
  refuse_usage(topic, fmt::format("`{}` {} `{}`{}", trim("gatectl " + topic),
                                  is_option ? "has no option" : "has no use for", one_line(typed),
                                  did_you_mean(near)));
}

// CLI11 only sorts the words. They are judged here, where the messages can say more.
void add_option(CLI::App& app, const Option& spec) {
  if (spec.kind == Option::Kind::flag) {
    app.add_flag(spec.name);
    return;
  }
  CLI::Option* option = app.add_option(spec.name);
  option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (spec.kind == Option::Kind::values && spec.is_positional())
    option->expected(1, -1)->allow_extra_args();
}

// Empty if they will do.
std::string problem_with(const Option& spec, const Words& values) {
  if (values.empty() && spec.required)
    return fmt::format("{} is missing: {}", usage_of(spec), spec.help);
  if (values.size() > 1 && spec.kind == Option::Kind::value)
    return spec.name + " may be given only once";
  for (const std::string& value : values) {
    if (spec.choices.empty() || std::ranges::count(spec.choices, value) > 0) continue;
    return fmt::format("`{}` is not a choice of {}, which takes {}{}", one_line(value), spec.name,
                       join(spec.choices, ", "), did_you_mean(near_misses(value, spec.choices)));
  }
  return "";
}

Arguments arguments_of(const Subcommand& command, const Words& words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const Option& option : command.options) add_option(app, option);
  try {
    app.parse(Words(words.rbegin(), words.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    refuse_usage(command.name, one_line(words.back()) + " needs a value");
  } catch (const CLI::ParseError& error) {
    refuse_usage(command.name, one_line(error.what()));
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") refuse_word(command.name, word);
  }
  std::map<std::string, Words> given;
  for (const Option& spec : command.options) {
    const Words& values = app.get_option(spec.name)->results();
    if (const std::string problem = problem_with(spec, values); !problem.empty())
      refuse_usage(command.name, problem);
    if (!values.empty()) given[spec.name] = values;
  }
  return Arguments(std::move(given));
}

int print_help(const std::string& topic) {
  fmt::print("{}", help_text(output_screen(), topic));
  return exit_ok;
}

int run_help(const Arguments& arguments) {
  Words words = arguments.values("COMMAND");
  return print_help(take_topic(words));
}

}  // namespace

Invocation read_command_line(Words words) {
  using Wish = Invocation::Wish;
  const std::string topic = take_topic(words);
  const auto asks_for_help = [](const std::string& word) {
    return word == "--help" || word == "-h";
  };
  if (std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help))
    return {Wish::help, topic};
  if (const Subcommand* command = find_command(topic))
    return {Wish::run, topic, arguments_of(*command, words)};
  if (words.empty()) return {Wish::nothing, topic};
  if (topic.empty() && words.front() == "--version") return {Wish::version};
  refuse_word(topic, words.front());
}

int carry_out(const Invocation& invocation) {
  const std::string& topic = invocation.topic;
  switch (invocation.wish) {
    case Invocation::Wish::help:
      return print_help(topic);
    case Invocation::Wish::version:
      fmt::print("gatectl {}\n", version());
      return exit_ok;
    case Invocation::Wish::nothing:
      fmt::print(stderr, "{}", help_text(error_screen(), topic));
      return exit_usage;
    case Invocation::Wish::run:
      break;
  }
  try {
    return find_command(topic)->run(invocation.arguments);
  } catch (const Error& error) {
    // The words that `help` refuses belong to another topic, which its message names already.
    if (error.token() != "usage" || topic == "help") throw;
    refuse_usage(topic, error.what());
  }
}

Subcommand help_command() {
  return {"help",
          "Show a command's options and examples",
          {{"COMMAND", "Such as check, or rules add", Option::Kind::values}},
          run_help};
}

}  // namespace gated::ctl
