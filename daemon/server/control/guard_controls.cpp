#include "server/control/control.hpp"

namespace gated::server {

std::vector<Control> guard_controls() {
  return {};
}

}  // namespace gated::server
