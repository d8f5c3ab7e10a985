#include "findings/scan_results.hpp"

#include <algorithm>

namespace gated::findings {

void ScanResults::add(const git::Object& object, std::vector<Finding> findings) {
  std::ranges::stable_sort(findings,
                           [](const Finding& a, const Finding& b) { return a.line < b.line; });
  std::map<std::string, int> repeats;
  for (Finding& finding : findings) {
    finding.path = object.path;
    const int repeat =
        finding.kind == Finding::Kind::secret ? 0 : repeats[finding.rule + finding.fingerprint]++;
    const bool suppressed = finding.suppressed;
    std::string id = finding_id(finding, repeat);
    occurrences.push_back({.id = std::move(id),
                           .finding = std::move(finding),
                           .object = object,
                           .newly_suppressed = suppressed});
  }
}

void ScanResults::append(ScanResults more) {
  std::ranges::move(more.occurrences, std::back_inserter(occurrences));
  std::ranges::move(more.incomplete_scans, std::back_inserter(incomplete_scans));
  std::ranges::move(more.scanners, std::back_inserter(scanners));
  for (const auto& [reason, count] : more.skipped) skipped[reason] += count;
  for (const auto& [path, was_read] : more.code_read) code_read[path] |= was_read;
  unselected.merge(more.unselected);
  scanned += more.scanned;
  cached += more.cached;
  review.add(more.review);
}

}  // namespace gated::findings
