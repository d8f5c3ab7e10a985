#include "ctl/command.hpp"

namespace gated::ctl {

std::vector<Subcommand> rules_commands() {
  return {};
}

}  // namespace gated::ctl
