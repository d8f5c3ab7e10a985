#include "ctl/help_view.hpp"

#include <fmt/format.h>

#include "ctl/command_guide.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

using HelpRows = std::vector<std::vector<Cell>>;

std::vector<Cell> help_row(const std::string& name, const std::string& text) {
  return {"", {name, Style::cyan}, text};
}

std::string help_heading(const Screen& screen, const std::string& title) {
  return "\n" + styled(title + ":", Style::bold, screen) + "\n";
}

std::string help_section(const Screen& screen, const std::string& title, const HelpRows& rows) {
  return rows.empty() ? "" : help_heading(screen, title) + table_text(screen, {}, rows);
}

// The groups are laid out one by one, and must still line up.
std::string groups_text(const Screen& screen) {
  const std::vector<CommandGroup> groups = command_groups();
  std::size_t widest = 0;
  for (const CommandGroup& group : groups) {
    for (const std::string& topic : group.topics) widest = std::max(widest, topic.size());
  }
  std::string text;
  for (const CommandGroup& group : groups) {
    HelpRows rows;
    for (const std::string& topic : group.topics) {
      rows.push_back(help_row(topic, summary_of(topic)));
      rows.back()[1].least_width = widest;
    }
    text += help_section(screen, group.title, rows);
  }
  return text;
}

std::string options_text(const Screen& screen, const std::string& topic) {
  HelpRows arguments;
  HelpRows options;
  if (const Subcommand* command = find_command(topic)) {
    for (const Option& option : command->options) {
      (option.is_positional() ? arguments : options)
          .push_back(help_row(usage_of(option), description_of(option)));
    }
  }
  options.push_back(help_row("-h, --help", "Print this help"));
  if (topic.empty()) options.push_back(help_row("--version", "Print the version"));
  return help_section(screen, "Arguments", arguments) + help_section(screen, "Options", options);
}

}  // namespace

std::string usage_of(const Option& option) {
  if (option.takes_value())
    return option.name + " " + (option.value_name.empty() ? "VALUE" : option.value_name);
  return option.name + (option.kind == Option::Kind::values ? "..." : "");
}

std::string description_of(const Option& option) {
  return option.help + (option.choices.empty() ? "" : " (" + join(option.choices, ", ") + ")");
}

std::string usage_line(const std::string& topic) {
  std::string line(trim("gatectl " + topic));
  const Subcommand* command = find_command(topic);
  if (command == nullptr) return line + " COMMAND [OPTIONS]";
  bool has_more = false;
  for (const Option& option : command->options) {
    if (option.required) {
      line += " " + usage_of(option);
    } else if (option.is_positional()) {
      line += " [" + usage_of(option) + "]";
    } else {
      has_more = true;
    }
  }
  return line + (has_more ? " [OPTIONS]" : "");
}

std::string help_text(const Screen& screen, const std::string& topic) {
  std::string text = paragraph_text(screen, {summary_of(topic) + "."});
  text += fmt::format("\n{} {}\n", styled("Usage:", Style::bold, screen), usage_line(topic));
  if (topic.empty()) text += groups_text(screen);
  HelpRows members;
  for (const Subcommand* member : commands_under(topic))
    members.push_back(help_row(member->name.substr(topic.size() + 1), member->summary));
  text += help_section(screen, "Commands", members) + options_text(screen, topic);
  const std::vector<Example> examples = examples_of(topic);
  if (!examples.empty()) text += help_heading(screen, "Examples");
  for (const Example& example : examples) {
    text +=
        fmt::format("  {}\n  gatectl {}\n",
                    styled(fmt::format("# {}", example.purpose), Style::dim, screen), example.line);
  }
  if (find_command(topic) != nullptr) return text;
  return text + fmt::format("\n`{} COMMAND` gives a command's options and examples.\n",
                            trim("gatectl help " + topic));
}

}  // namespace gated::ctl
