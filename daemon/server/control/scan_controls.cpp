#include "server/control/control.hpp"

namespace gated::server {

std::vector<Control> scan_controls() {
  return {};
}

}  // namespace gated::server
