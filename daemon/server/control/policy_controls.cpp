#include "server/control/control.hpp"

namespace gated::server {

std::vector<Control> policy_controls() {
  return {};
}

}  // namespace gated::server
