#include "ctl/command.hpp"

namespace gated::ctl {

std::vector<Subcommand> finding_commands() {
  return {};
}

}  // namespace gated::ctl
