#include "gate/history.hpp"

#include "gate/attempts.hpp"
#include "gate/lessons.hpp"
#include "git/history.hpp"
#include "store/lessons.hpp"

namespace gated::gate {
namespace {

using AttemptKey = std::pair<std::string, std::string>;  // path and rule

AttemptKey attempt_key_of(const Finding& finding) {
  return {finding.path, finding.rule};
}

store::Status status_of(const findings::JudgedFinding& judged) {
  if (judged.blocks()) return judged.spent ? store::Status::blocked : store::Status::open;
  if (judged.standing == findings::Standing::waived) return store::Status::waived;
  return judged.standing == findings::Standing::dismissed ? store::Status::dismissed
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

HistoryUpdate plan_history_update(store::Database& database, const PushEvaluation& evaluation) {
  if (!evaluation.outgoing) return {};
  HistoryUpdate update{find_fixes({database, evaluation.push.repository.id()}, evaluation)};
  for (const findings::JudgedFinding& judged : evaluation.report.findings) {
    const std::string& commit = judged.occurrence.object.commit;
    if (judged.blocks() && !update.branches.contains(commit)) {
      update.branches[commit] = branches_holding(evaluation.push, commit);
    }
  }
  return update;
}

std::vector<store::FindingRecord> save_history_update(store::Database& database,
                                                      const HistoryUpdate& update,
                                                      PushEvaluation& evaluation,
                                                      const Pusher& pusher) {
  if (evaluation.report.findings.empty() && update.gone.empty()) return {};
  const std::string repo = evaluation.push.repository.id();
  store::Findings findings(database, repo);
  std::vector<store::FindingRecord> fixed;
  database.transaction([&] {
    std::set<std::string> known;
    for (const store::FindingRecord& record : findings.unresolved()) known.insert(record.id);
    count_attempts(database, evaluation, pusher);

    std::set<AttemptKey> reworked;  // where a flaw stands in a new form: a failed fix, or a rename
    std::set<AttemptKey> settled;
    for (const findings::JudgedFinding& judged : evaluation.report.findings) {
      const findings::Occurrence& occurrence = judged.occurrence;
      findings.save({occurrence.id, occurrence.finding, occurrence.object.id,
                     evaluation.push.predicted_commits.contains(occurrence.object.commit)
                         ? ""
                         : occurrence.object.commit,
                     status_of(judged)});
      if (judged.standing == findings::Standing::waived ||
          judged.standing == findings::Standing::dismissed) {
        settled.insert(attempt_key_of(occurrence.finding));
      }
      if (!judged.blocks()) continue;
      for (const std::string& branch : update.branches.at(occurrence.object.commit)) {
        findings.note_refusal(occurrence.id, branch);
      }
      if (known.contains(occurrence.id)) continue;
      reworked.insert(attempt_key_of(occurrence.finding));
      const auto old = evaluation.renamed.find(occurrence.finding.path);
      if (old != evaluation.renamed.end()) reworked.emplace(old->second, occurrence.finding.rule);
    }

    for (const auto& [record, dropped_from] : update.gone) {
      // Another push may have got here first, or another branch may still carry the flaw.
      if (!findings.forget_refusal(record.id, dropped_from) || findings.is_refused(record.id))
        continue;
      settled.insert(attempt_key_of(record.finding));
      if (reworked.contains(attempt_key_of(record.finding))) {
        findings.set_status(record.id, store::Status::replaced);
        continue;
      }
      findings.mark_fixed(record);
      store::add_lesson(database, repo, {record.id, lesson_of(record.finding)});
      fixed.push_back(record);
    }
    for (const store::FindingRecord& record : findings.unresolved())
      settled.erase(attempt_key_of(record.finding));
    for (const AttemptKey& key : settled) findings.reset_attempts(key.first, key.second);
  });
  return fixed;
}

}  // namespace gated::gate
