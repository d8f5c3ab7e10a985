#include "ctl/command.hpp"

namespace gated::ctl {

std::vector<Subcommand> setup_commands() {
  return {};
}

}  // namespace gated::ctl
