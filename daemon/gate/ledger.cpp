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

store::Status status_of(const findings::Flaw& flaw) {
  if (flaw.blocks()) return flaw.spent ? store::Status::blocked : store::Status::open;
  if (flaw.standing == findings::Standing::waived) return store::Status::waived;
  return flaw.standing == findings::Standing::dismissed ? store::Status::dismissed
                                                        : store::Status::advisory;
}

std::vector<std::string> branches_holding(const command::Push& push, const std::string& commit) {
  std::vector<std::string> names;
  for (const git::Update& update : push.updates) {
    if (push.updates.size() == 1 || commit == update.id ||
        (!update.name.starts_with("refs/tags/") &&
         git::is_ancestor(push.repository, commit, update.id))) {
      names.push_back(branch_of(update));
    }
  }
  return names;
}

}  // namespace

LedgerEntry draft_entry(store::Database& database, const Examination& examination) {
  if (!examination.outgoing) return {};
  LedgerEntry entry{find_absences({database, examination.push.repository.id()}, examination)};
  for (const findings::Flaw& flaw : examination.report.flaws) {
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
    for (const findings::Flaw& flaw : examination.report.flaws) {
      const findings::Sighting& sighting = flaw.sighting;
      findings.save({sighting.id, sighting.finding, sighting.object.id,
                     examination.push.predicted_commits.contains(sighting.object.commit)
                         ? ""
                         : sighting.object.commit,
                     status_of(flaw)});
      if (flaw.standing == findings::Standing::waived ||
          flaw.standing == findings::Standing::dismissed) {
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

    for (const auto& [record, dropped_from] : entry.gone) {
      // Another push may have got here first, or another branch may still carry the flaw.
      if (!findings.forget_refusal(record.id, dropped_from) || findings.is_refused(record.id))
        continue;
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
