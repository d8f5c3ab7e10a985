#pragma once

#include <string>

#include "support/json.hpp"

// Shows what the daemon says of the advisory index.
namespace gated::ctl {

// With what an update did, if it says.
void print_advisories(const json::value& status);

struct AdvisoriesSummary {
  enum class State { none, fresh, needs_update };

  State state = State::none;
  std::string text;  // one line, for `status` and `doctor`
};
AdvisoriesSummary summarise_advisories(const json::array& indexes);

}  // namespace gated::ctl
