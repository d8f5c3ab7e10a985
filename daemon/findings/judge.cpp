#include "findings/judge.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

#include "secrets/redact.hpp"

namespace gated::findings {
namespace {

bool is_secret(const Occurrence& occurrence) {
  return occurrence.finding.kind == Finding::Kind::secret;
}

bool is_hidden(const Occurrence& occurrence, const policy::Policy& policy,
               const Exceptions& exceptions) {
  if (occurrence.finding.suppressed &&
      (!occurrence.newly_suppressed || exceptions.new_suppressions)) {
    return true;
  }
  if (is_secret(occurrence))
    return policy.lists_as_ignored(occurrence.finding, occurrence.object.commit);
  // It may be an old finding, and the failed scan stops the push at no cost in attempts.
  const policy::PushSettings& settings = policy.settings.push;
  return occurrence.baseline_failed && !occurrence.published &&
         settings.scope == policy::PushSettings::Scope::new_findings;
}

Standing standing_of(const Occurrence& occurrence, const policy::Policy& policy,
                     const Exceptions& exceptions) {
  if (exceptions.waived_findings.contains(occurrence.id)) return Standing::waived;
  if (exceptions.dismissed.contains(dismissal_key(occurrence.id, occurrence.object.id))) {
    return Standing::dismissed;
  }
  const bool excuses_old = occurrence.finding.kind != Finding::Kind::code ||
                           policy.settings.push.scope == policy::PushSettings::Scope::new_findings;
  if (occurrence.published && excuses_old) return Standing::published;
  return policy.is_severe(occurrence.finding) ? Standing::blocking : Standing::below_threshold;
}

void redact_places(Finding& finding) {
  finding.path = redact(finding.path);
  for (FlowStep& step : finding.steps) {
    step.path = redact(step.path);
    step.note = safe_detail(step.note);
  }
}

bool was_seen_by(const JudgedFinding& judged, const std::string& scanner) {
  return std::ranges::find(judged.scanners, scanner) != judged.scanners.end();
}

// A waiver or dismissal covers the flaw whoever reports it; otherwise the strictest view counts.
int precedence(Standing standing) {
  if (standing == Standing::waived || standing == Standing::dismissed) return 2;
  return standing == Standing::blocking ? 1 : 0;
}

class MergedFindings {
 public:
  void add(Occurrence occurrence, Standing standing) {
    const Finding& finding = occurrence.finding;
    const auto same = by_id_.find(occurrence.id);
    const std::size_t index =
        same != by_id_.end() ? same->second : index_of_twin(occurrence, standing);
    by_id_.emplace(occurrence.id, index);
    if (index == findings_.size()) {
      by_line_.emplace(line_key(occurrence, finding.line), index);
      findings_.push_back({occurrence, standing, {finding.scanner}, occurrence.object.commit});
      return;
    }
    JudgedFinding& judged = findings_[index];
    if (!was_seen_by(judged, finding.scanner)) judged.scanners.push_back(finding.scanner);
    // Versions come oldest first, and the newest has the line that the agent will find.
    const bool is_newer_version = finding.scanner == judged.finding().scanner &&
                                  occurrence.object.id != judged.occurrence.object.id &&
                                  standing == judged.standing;
    by_line_.emplace(line_key(occurrence, finding.line), index);
    if (is_newer_version || precedence(standing) > precedence(judged.standing)) {
      judged.occurrence = std::move(occurrence);
      judged.standing = standing;
    }
  }

  std::vector<JudgedFinding> worst_first() {
    const auto rank = [](const JudgedFinding& judged) {
      return std::tuple(!judged.blocks(), -static_cast<int>(judged.finding().severity),
                        std::string_view(judged.finding().path), judged.finding().line);
    };
    std::ranges::stable_sort(findings_, [&](const JudgedFinding& a, const JudgedFinding& b) {
      return rank(a) < rank(b);
    });
    constexpr int most_told = 3;
    std::map<std::string, int> by_package;
    for (JudgedFinding& judged : findings_) {
      const Finding& finding = judged.finding();
      judged.is_further = finding.kind == Finding::Kind::dependency &&
                          (judged.blocks() || judged.is_advice()) &&
                          ++by_package[finding.fingerprint + finding.path] > most_told;
    }
    return std::move(findings_);
  }

 private:
  using LineKey = std::tuple<std::string, std::string, int>;

  static LineKey line_key(const Occurrence& occurrence, int line) {
    return {occurrence.object.id + occurrence.object.path,
            is_secret(occurrence) ? "CWE-798" : occurrence.finding.cwe, line};
  }

  // Another scanner's finding of the same weakness that starts on these lines; else a new index.
  std::size_t index_of_twin(const Occurrence& occurrence, Standing standing) const {
    const Finding& finding = occurrence.finding;
    if (finding.cwe.empty() && !is_secret(occurrence)) return findings_.size();
    constexpr int most_candidates = 8;
    const auto last =
        by_line_.upper_bound(line_key(occurrence, std::max(finding.line, finding.end_line)));
    auto candidate = by_line_.lower_bound(line_key(occurrence, finding.line));
    for (int tried = 0; candidate != last && tried < most_candidates; ++candidate, ++tried) {
      const JudgedFinding& other = findings_[candidate->second];
      // Their ids differ, so these may be two secrets, and a waiver covers only one.
      if (is_secret(occurrence) &&
          (standing == Standing::waived || other.standing == Standing::waived))
        continue;
      if (!was_seen_by(other, finding.scanner)) return candidate->second;
    }
    return findings_.size();
  }

  std::vector<JudgedFinding> findings_;
  std::unordered_map<std::string, std::size_t> by_id_;
  std::multimap<LineKey, std::size_t> by_line_;
};

}  // namespace

Report judge(const ScanResults& results, const policy::Policy& policy,
             const Exceptions& exceptions) {
  Report report{.scanners = results.scanners,
                .skipped = results.skipped,
                .scanned = results.scanned,
                .cached = results.cached,
                .failures_allowed = policy.settings.push.allow_on_error,
                .code_read = results.code_read,
                .unselected = results.unselected,
                .uncovered = uncovered_languages(results.code_read),
                .review = results.review};
  for (const IncompleteScan& incomplete : results.incomplete_scans) {
    const bool stops = incomplete.coverage == scan::Coverage::failed &&
                       !exceptions.waived_files.contains(incomplete.object.path);
    (stops ? report.failures : report.partials).push_back(incomplete);
  }
  MergedFindings findings;
  for (Occurrence occurrence : results.occurrences) {
    occurrence.baseline_failed = occurrence.baseline_failed && report.is_inconclusive();
    report.seen.insert(occurrence.id);
    if (is_hidden(occurrence, policy, exceptions)) continue;
    const Standing standing = standing_of(occurrence, policy, exceptions);
    redact_places(occurrence.finding);
    findings.add(std::move(occurrence), standing);
  }
  report.findings = findings.worst_first();
  return report;
}

}  // namespace gated::findings
