#include "findings/assessment.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

#include "secrets/redact.hpp"

namespace gated::findings {
namespace {

bool is_secret(const Sighting& sighting) {
  return sighting.finding.kind == Finding::Kind::secret;
}

bool is_hidden(const Sighting& sighting, const policy::Policy& policy, const Pardons& pardons) {
  if (sighting.finding.suppressed && (!sighting.newly_suppressed || pardons.new_suppressions)) {
    return true;
  }
  if (is_secret(sighting)) return policy.lists_as_ignored(sighting.finding, sighting.object.commit);
  // It may be an old finding, and the failed scan stops the push at no cost in attempts.
  const policy::PushSettings& settings = policy.settings.push;
  return sighting.undated && !sighting.published &&
         settings.scope == policy::PushSettings::Scope::new_findings;
}

Standing standing_of(const Sighting& sighting, const policy::Policy& policy,
                     const Pardons& pardons) {
  if (pardons.waived_findings.contains(sighting.id)) return Standing::waived;
  if (pardons.dismissed.contains(dismissal_key(sighting.id, sighting.object.id))) {
    return Standing::dismissed;
  }
  const bool excuses_old = is_secret(sighting) ||
                           policy.settings.push.scope == policy::PushSettings::Scope::new_findings;
  if (sighting.published && excuses_old) return Standing::published;
  return policy.is_severe(sighting.finding) ? Standing::blocking : Standing::below_threshold;
}

bool was_seen_by(const Flaw& flaw, const std::string& scanner) {
  return std::find(flaw.scanners.begin(), flaw.scanners.end(), scanner) != flaw.scanners.end();
}

// A pardon covers the flaw whoever reports it; otherwise the strictest view counts.
int precedence(Standing standing) {
  if (standing == Standing::waived || standing == Standing::dismissed) return 2;
  return standing == Standing::blocking ? 1 : 0;
}

class FlawList {
 public:
  void add(Sighting sighting, Standing standing) {
    const Finding& finding = sighting.finding;
    const auto same = by_id_.find(sighting.id);
    const std::size_t index =
        same != by_id_.end() ? same->second : index_of_twin(sighting, standing);
    by_id_.emplace(sighting.id, index);
    if (index == flaws_.size()) {
      by_line_.emplace(line_key(sighting, finding.line), index);
      flaws_.push_back({sighting, standing, {finding.scanner}, sighting.object.commit});
      return;
    }
    Flaw& flaw = flaws_[index];
    if (!was_seen_by(flaw, finding.scanner)) flaw.scanners.push_back(finding.scanner);
    // Versions come oldest first, and the newest has the line that the agent will find.
    const bool is_newer_version = finding.scanner == flaw.finding().scanner &&
                                  sighting.object.id != flaw.sighting.object.id &&
                                  standing == flaw.standing;
    by_line_.emplace(line_key(sighting, finding.line), index);
    if (is_newer_version || precedence(standing) > precedence(flaw.standing)) {
      flaw.sighting = std::move(sighting);
      flaw.standing = standing;
    }
  }

  std::vector<Flaw> worst_first() {
    const auto rank = [](const Flaw& flaw) {
      return std::tuple(!flaw.blocks(), -static_cast<int>(flaw.finding().severity),
                        std::string_view(flaw.finding().path), flaw.finding().line);
    };
    std::stable_sort(flaws_.begin(), flaws_.end(),
                     [&](const Flaw& a, const Flaw& b) { return rank(a) < rank(b); });
    return std::move(flaws_);
  }

 private:
  using LineKey = std::tuple<std::string, std::string, int>;

  static LineKey line_key(const Sighting& sighting, int line) {
    return {sighting.object.id + sighting.object.path,
            is_secret(sighting) ? "CWE-798" : sighting.finding.cwe, line};
  }

  // Another scanner's finding of the same weakness that starts on these lines; else a new index.
  std::size_t index_of_twin(const Sighting& sighting, Standing standing) const {
    const Finding& finding = sighting.finding;
    if (finding.cwe.empty() && !is_secret(sighting)) return flaws_.size();
    constexpr int most_candidates = 8;
    const auto last =
        by_line_.upper_bound(line_key(sighting, std::max(finding.line, finding.end_line)));
    auto candidate = by_line_.lower_bound(line_key(sighting, finding.line));
    for (int tried = 0; candidate != last && tried < most_candidates; ++candidate, ++tried) {
      const Flaw& other = flaws_[candidate->second];
      // Their ids differ, so these may be two secrets, and a waiver covers only one.
      if (is_secret(sighting) &&
          (standing == Standing::waived || other.standing == Standing::waived))
        continue;
      if (!was_seen_by(other, finding.scanner)) return candidate->second;
    }
    return flaws_.size();
  }

  std::vector<Flaw> flaws_;
  std::unordered_map<std::string, std::size_t> by_id_;
  std::multimap<LineKey, std::size_t> by_line_;
};

}  // namespace

Report assess(const Survey& survey, const policy::Policy& policy, const Pardons& pardons) {
  Report report{.scanners = survey.scanners,
                .skipped = survey.skipped,
                .scanned = survey.scanned,
                .cached = survey.cached,
                .failures_allowed = policy.settings.push.allow_on_error};
  for (const Gap& gap : survey.gaps) {
    const bool stops =
        gap.coverage == scan::Coverage::failed && !pardons.waived_files.contains(gap.object.path);
    (stops ? report.failures : report.partials).push_back(gap);
  }
  const bool is_inconclusive = !report.failures.empty() && !report.failures_allowed;
  FlawList flaws;
  for (Sighting sighting : survey.sightings) {
    sighting.undated = sighting.undated && is_inconclusive;
    report.seen.insert(sighting.id);
    if (is_hidden(sighting, policy, pardons)) continue;
    const Standing standing = standing_of(sighting, policy, pardons);
    sighting.finding.path = redact(sighting.finding.path);
    flaws.add(std::move(sighting), standing);
  }
  report.flaws = flaws.worst_first();
  return report;
}

}  // namespace gated::findings
