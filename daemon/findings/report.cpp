#include "findings/report.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace gated::findings {

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 7> names = {"pass",    "advisory",     "denied", "blocked",
                                                     "pending", "inconclusive", "refused"};
  return names.at(static_cast<std::size_t>(outcome));
}

bool goes(Outcome outcome) {
  return outcome == Outcome::pass || outcome == Outcome::advisory;
}

std::string_view name_of(Standing standing) {
  constexpr std::array<std::string_view, 5> names = {"blocking", "below_threshold", "published",
                                                     "waived", "dismissed"};
  return names.at(static_cast<std::size_t>(standing));
}

std::string JudgedFinding::place() const {
  const git::Object& object = occurrence.object;
  if (!object.is_message()) return one_line(finding().path);
  return (object.commit.empty() ? "tag message " : "commit message ") + object.id.substr(0, 7);
}

std::size_t Report::count_blocking() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(findings, [](const JudgedFinding& judged) { return judged.blocks(); }));
}

Outcome decide(const Report& report) {
  const auto is_spent = [](const JudgedFinding& judged) { return judged.blocks() && judged.spent; };
  if (!report.unapproved.empty() || std::ranges::any_of(report.findings, is_spent)) {
    return Outcome::blocked;
  }
  if (report.count_blocking() > 0) return Outcome::denied;
  if (report.is_inconclusive()) return Outcome::inconclusive;
  return report.findings.empty() && report.partials.empty() && report.failures.empty() &&
                 report.uncovered.empty()
             ? Outcome::pass
             : Outcome::advisory;
}

}  // namespace gated::findings
