#include "scan/change.hpp"

#include <algorithm>

namespace gated::scan {

void ReviewSummary::add(const ReviewSummary& more) {
  state = std::max(state, more.state);
  if (!more.reviewer.empty()) reviewer = more.reviewer;
  usage += more.usage;
  refuted.insert(more.refuted.begin(), more.refuted.end());
}

}  // namespace gated::scan
