#include "ctl/command.hpp"

namespace gated::ctl {

std::vector<Subcommand> all_commands() {
  std::vector<Subcommand> all;
  for (const auto list :
       {setup_commands, push_commands, finding_commands, decision_commands, policy_commands,
        rules_commands, advisory_commands, guard_commands, daemon_commands}) {
    for (Subcommand& command : list()) all.push_back(std::move(command));
  }
  return all;
}

}  // namespace gated::ctl
