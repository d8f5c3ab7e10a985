#include "server/control/control.hpp"

namespace gated::server {

std::vector<Control> finding_controls() {
  return {};
}

}  // namespace gated::server
