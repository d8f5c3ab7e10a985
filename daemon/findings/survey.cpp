#include "findings/survey.hpp"

#include <algorithm>
#include <map>

#include "core/log.hpp"
#include "secrets/redact.hpp"
#include "store/gaps.hpp"
#include "store/repositories.hpp"

namespace gated::findings {
namespace {

store::Gap::Kind gap_kind_of(scan::Coverage coverage) {
  using Kind = store::Gap::Kind;
  if (coverage == scan::Coverage::failed) return Kind::failed;
  return coverage == scan::Coverage::partial ? Kind::partial : Kind::unexamined;
}

void add_gaps(store::Gaps& gaps, const Report& report, store::Gap::Source source) {
  using Kind = store::Gap::Kind;
  for (const auto* scans : {&report.failures, &report.partials}) {
    for (const IncompleteScan& incomplete : *scans) {
      gaps.add({gap_kind_of(incomplete.coverage), redact(incomplete.object.path),
                incomplete.scanner, incomplete.token, safe_detail(incomplete.detail), source});
    }
  }
  for (const UncoveredLanguage& uncovered :
       report.unscanned.empty() ? report.uncovered : report.unscanned) {
    for (const std::string& path : uncovered.files)
      gaps.add(
          {Kind::uncovered, path, "", uncovered.language, std::string(uncovered.remedy), source});
  }
  for (const std::string& program : report.missing)
    gaps.add({.kind = Kind::missing, .scanner = program, .source = source});
}

// A failure of no single file leaves it unknown what was read.
bool failed_as_a_whole(const Report& report) {
  return std::ranges::any_of(
      report.failures, [](const IncompleteScan& failure) { return failure.object.path.empty(); });
}

// Says whether a survey's silence about an earlier finding tells anything.
class SurveySight {
 public:
  explicit SurveySight(const Report& report) : report_(report) {
    for (const auto* scans : {&report.failures, &report.partials}) {
      for (const IncompleteScan& incomplete : *scans)
        incomplete_.emplace(redact(incomplete.object.path), &incomplete);
    }
  }

  bool ran(const std::string& scanner) const {
    return std::ranges::count(report_.scanners, scanner) > 0;
  }

  bool missed(const store::FindingRecord& record) const {
    const Finding& finding = record.finding;
    std::set<std::string> paths = files_of(finding);
    paths.insert("");
    for (const std::string& path : paths) {
      for (auto [at, end] = incomplete_.equal_range(path); at != end; ++at) {
        const IncompleteScan& incomplete = *at->second;
        if (incomplete.scanner != finding.scanner && incomplete.scanner != "gate") continue;
        // Some files are never read in full, and a flaw in one must still be able to go.
        if (incomplete.coverage != scan::Coverage::partial || incomplete.object.id == record.object)
          return true;
      }
    }
    // One that bills runs only when asked, and its findings stay for as long as their files do.
    return !ran(finding.scanner) && (std::ranges::count(report_.missing, finding.scanner) > 0 ||
                                     report_.code_read.contains(finding.path));
  }

 private:
  const Report& report_;
  std::multimap<std::string, const IncompleteScan*> incomplete_;
};

// Waivers come and go between surveys, so they are left to the reader.
store::Status surveyed_status(Standing standing) {
  if (standing == Standing::below_threshold) return store::Status::advisory;
  return standing == Standing::dismissed ? store::Status::dismissed : store::Status::sighted;
}

void replace_surveyed(store::Findings& findings, const Report& report, const std::string& commit) {
  const SurveySight sight(report);
  std::set<std::string_view> found;
  for (const JudgedFinding& judged : report.findings) found.insert(judged.occurrence.id);
  const auto is_gone = [&](const store::FindingRecord& record) {
    return !found.contains(record.id) && !sight.missed(record);
  };
  for (const store::FindingRecord& record : findings.surveyed()) {
    if (is_gone(record)) findings.forget_surveyed(record.id);
  }
  // A later push closes only what has stopped one.
  for (const store::FindingRecord& record : findings.matching("")) {
    const bool is_left_to_surveys = record.stands() && !record.is_unresolved() &&
                                    record.branches.empty() && !record.finding.path.empty() &&
                                    sight.ran(record.finding.scanner);
    if (is_left_to_surveys && is_gone(record))
      findings.set_status(record.id, store::Status::out_of_sight);
  }
  for (const JudgedFinding& judged : report.findings)
    findings.save_surveyed(record_of(judged, commit, surveyed_status(judged.standing)));
}

}  // namespace

void note_survey(store::Database& database, const std::string& repo, const Report& report,
                 const std::string& commit) {
  log_and_continue("a survey was not saved", [&] {
    database.transaction([&] {
      store::Findings findings(database, repo);
      replace_surveyed(findings, report, commit);
      store::Gaps gaps(database, repo);
      if (!failed_as_a_whole(report)) {
        gaps.forget_all();
        store::mark_surveyed(database, repo, commit);
      }
      add_gaps(gaps, report, store::Gap::Source::survey);
    });
  });
}

void note_push_gaps(store::Database& database, const std::string& repo, const Report& report,
                    const git::Outgoing* sent) {
  store::Gaps gaps(database, repo);
  gaps.forget_stopped_push();
  const bool went = goes(decide(report));
  if (went && sent != nullptr && !failed_as_a_whole(report) && gaps.any()) {
    if (!sent->files.empty()) gaps.forget_missing_scanners();
    for (const git::TouchedFile& file : sent->files) gaps.forget_file(redact(file.tip.path));
    for (const std::string& path : sent->deleted) gaps.forget_file(redact(path));
  }
  add_gaps(gaps, report, went ? store::Gap::Source::push : store::Gap::Source::stopped_push);
}

std::vector<store::FindingRecord> listed_findings(const StoredFindings& stored,
                                                  std::vector<store::FindingRecord> surveyed) {
  std::vector<store::FindingRecord> listed;
  std::map<std::string_view, std::size_t> places;
  for (const store::FindingRecord& record : stored.records) {
    if (record.status == store::Status::sighted) continue;
    places.emplace(record.id, listed.size());
    listed.push_back(record);
  }
  for (store::FindingRecord& record : surveyed) {
    if (stored.waiver_of(record) != nullptr) record.status = store::Status::waived;
    const auto place = places.find(record.id);
    if (place == places.end()) {
      listed.push_back(std::move(record));
      continue;
    }
    store::FindingRecord& pushed = listed[place->second];
    record.first_seen = pushed.first_seen = std::min(pushed.first_seen, record.first_seen);
    // A push calls even a serious flaw advisory if it is already published.
    if (!pushed.stands() || pushed.status == store::Status::advisory) pushed = std::move(record);
  }
  const auto rank = [](const store::FindingRecord& record) {
    return std::pair(record.is_unresolved(), record.finding.severity);
  };
  std::ranges::stable_sort(
      listed, [&](const auto& one, const auto& other) { return rank(one) > rank(other); });
  return listed;
}

}  // namespace gated::findings
