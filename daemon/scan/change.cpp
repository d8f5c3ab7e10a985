#include "scan/change.hpp"

#include <algorithm>

#include "secrets/scanner.hpp"

namespace gated::scan {

void Withheld::add(const git::Object& object, const Finding& finding) {
  if (finding.kind != Finding::Kind::secret || is_builtin(finding)) return;
  for (int line = finding.line; line <= std::max(finding.line, finding.end_line); ++line)
    secret_lines[object.id].insert(line);
}

void ReviewSummary::add(const ReviewSummary& more) {
  state = std::max(state, more.state);
  if (!more.reviewer.empty()) reviewer = more.reviewer;
  usage += more.usage;
  refuted.insert(more.refuted.begin(), more.refuted.end());
}

}  // namespace gated::scan
