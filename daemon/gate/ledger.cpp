#include "gate/ledger.hpp"

#include <algorithm>

#include "gate/attempts.hpp"
#include "gate/lessons.hpp"
#include "git/history.hpp"
#include "store/lessons.hpp"

namespace gated::gate {
namespace {

using Place = std::pair<std::string, std::string>;  // path and rule

Place place_of(const Finding& finding) {
  return {finding.path, finding.rule};
}

store::Status status_of(const Flaw& flaw) {
  if (flaw.blocks()) return flaw.spent ? store::Status::blocked : store::Status::open;
  if (flaw.standing == Standing::waived) return store::Status::waived;
  return flaw.standing == Standing::dismissed ? store::Status::dismissed : store::Status::advisory;
}

// Tells a finding that is gone from one that this push merely says nothing about.
class AbsenceProof {
 public:
  explicit AbsenceProof(const Examination& examination) : examination_(examination) {
    for (const auto* gaps : {&examination.report.failures, &examination.report.partials}) {
      for (const scan::Gap& gap : *gaps) uncovered_.emplace(gap.object.path, gap.scanner);
    }
    for (const git::TouchedFile& file : examination.outgoing->files) tips_.insert(file.tip.path);
  }

  bool holds(const store::FindingRecord& record, const git::Update& update, bool file_is_there) {
    const Finding& finding = record.finding;
    const std::vector<std::string>& scanners = examination_.report.scanners;
    const bool covered = std::count(scanners.begin(), scanners.end(), finding.scanner) > 0 &&
                         !uncovered_.contains({finding.path, finding.scanner}) &&
                         !examination_.policy->exempts(finding.scanner, finding.path);
    if (finding.kind == Finding::Kind::secret) {
      return !has_commit(update, record.commit) && (covered || !file_is_there);
    }
    if (tips_.contains(finding.path)) return covered;
    // If the branch still has the flawed commit, and the file, it went out past the gate.
    return !file_is_there || !has_commit(update, record.commit);
  }

 private:
  bool has_commit(const git::Update& update, const std::string& commit) {
    const auto [known, is_new] = ancestry_.try_emplace({commit, update.id});
    if (is_new) known->second = git::is_ancestor(examination_.push.repository, commit, update.id);
    return known->second;
  }

  const Examination& examination_;
  std::set<std::pair<std::string, std::string>> uncovered_;
  std::set<std::string> tips_;
  std::map<std::pair<std::string, std::string>, bool> ancestry_;
};

std::vector<store::FindingRecord> find_gone(const store::Findings& findings,
                                            const Examination& examination) {
  std::map<std::string, store::FindingRecord> gone;
  std::optional<AbsenceProof> proof;
  for (const git::Update& update : examination.push.updates) {
    std::vector<store::FindingRecord> records = findings.refused_on(update.name);
    std::erase_if(records,
                  [&](const auto& record) { return examination.report.seen.contains(record.id); });
    if (records.empty()) continue;
    std::set<std::string> paths;
    for (const store::FindingRecord& record : records) paths.insert(record.finding.path);
    const std::set<std::string> present = files_at_tips(examination.push, paths);
    if (!proof) proof.emplace(examination);
    for (const store::FindingRecord& record : records) {
      if (proof->holds(record, update, present.contains(record.finding.path))) {
        gone.emplace(record.id, record);
      }
    }
  }
  std::vector<store::FindingRecord> records;
  records.reserve(gone.size());
  for (auto& entry : gone) records.push_back(std::move(entry.second));
  return records;
}

std::vector<std::string> branches_holding(const Push& push, const std::string& commit) {
  std::vector<std::string> names;
  for (const git::Update& update : push.updates) {
    if (push.updates.size() == 1 || commit == update.id ||
        (!update.name.starts_with("refs/tags/") &&
         git::is_ancestor(push.repository, commit, update.id))) {
      names.push_back(update.name);
    }
  }
  return names;
}

}  // namespace

LedgerEntry draft_entry(store::Database& database, const Examination& examination) {
  if (!examination.outgoing) return {};
  LedgerEntry entry{find_gone({database, examination.push.repository.id()}, examination)};
  for (const Flaw& flaw : examination.report.flaws) {
    const std::string& commit = flaw.sighting.object.commit;
    if (flaw.blocks() && !entry.branches.contains(commit)) {
      entry.branches[commit] = branches_holding(examination.push, commit);
    }
  }
  return entry;
}

std::vector<store::FindingRecord> post_entry(store::Database& database, const LedgerEntry& entry,
                                             Examination& examination, const Pusher& pusher) {
  if (examination.report.flaws.empty() && entry.gone.empty()) return {};
  const std::string repo = examination.push.repository.id();
  store::Findings findings(database, repo);
  std::vector<store::FindingRecord> fixed;
  database.transaction([&] {
    std::set<std::string> known;
    for (const store::FindingRecord& record : findings.unresolved()) known.insert(record.id);
    count_attempts(database, examination, pusher);

    std::set<Place> reworked;  // where a flaw stands in a new form: a failed fix, or a rename
    std::set<Place> settled;
    for (const Flaw& flaw : examination.report.flaws) {
      const scan::Sighting& sighting = flaw.sighting;
      findings.save({sighting.id, sighting.finding, sighting.object.id, sighting.object.commit,
                     status_of(flaw)});
      if (flaw.standing == Standing::waived || flaw.standing == Standing::dismissed) {
        settled.insert(place_of(sighting.finding));
      }
      if (!flaw.blocks()) continue;
      for (const std::string& branch : entry.branches.at(sighting.object.commit)) {
        findings.note_refusal(sighting.id, branch);
      }
      if (known.contains(sighting.id)) continue;
      reworked.insert(place_of(sighting.finding));
      const auto old = examination.renamed.find(sighting.finding.path);
      if (old != examination.renamed.end()) reworked.emplace(old->second, sighting.finding.rule);
    }

    for (const store::FindingRecord& record : entry.gone) {
      // Another push may have got here first.
      if (!findings.forget_refusals(record.id)) continue;
      settled.insert(place_of(record.finding));
      if (reworked.contains(place_of(record.finding))) {
        findings.set_status(record.id, store::Status::replaced);
        continue;
      }
      findings.mark_fixed(record);
      store::add_lesson(database, repo, {record.id, lesson_of(record.finding)});
      fixed.push_back(record);
    }
    for (const store::FindingRecord& record : findings.unresolved())
      settled.erase(place_of(record.finding));
    for (const Place& place : settled) findings.reset_attempts(place.first, place.second);
  });
  return fixed;
}

}  // namespace gated::gate
