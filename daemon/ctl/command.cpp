#include "ctl/command.hpp"

#include "ctl/command_line.hpp"

namespace gated::ctl {
namespace {

std::vector<Subcommand> listed_commands() {
  std::vector<Subcommand> all;
  for (const auto list :
       {setup_commands, push_commands, finding_commands, decision_commands, policy_commands,
        rules_commands, advisory_commands, guard_commands, daemon_commands}) {
    for (Subcommand& command : list()) all.push_back(std::move(command));
  }
  all.push_back(help_command());
  return all;
}

}  // namespace

const std::vector<Subcommand>& all_commands() {
  static const std::vector<Subcommand> commands = listed_commands();
  return commands;
}

const Subcommand* find_command(const std::string& name) {
  for (const Subcommand& command : all_commands()) {
    if (command.name == name) return &command;
  }
  return nullptr;
}

std::vector<const Subcommand*> commands_under(const std::string& family) {
  std::vector<const Subcommand*> found;
  for (const Subcommand& command : all_commands()) {
    if (command.name.starts_with(family + " ")) found.push_back(&command);
  }
  return found;
}

}  // namespace gated::ctl
