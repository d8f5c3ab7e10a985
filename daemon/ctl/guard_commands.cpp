#include "ctl/command.hpp"

namespace gated::ctl {

std::vector<Subcommand> guard_commands() {
  return {};
}

}  // namespace gated::ctl
