#include "ctl/command.hpp"

namespace gated::ctl {

std::vector<Subcommand> policy_commands() {
  return {};
}

}  // namespace gated::ctl
