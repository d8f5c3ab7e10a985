#include "gate/history.hpp"

#include <optional>

#include "findings/stored.hpp"
#include "gate/attempts.hpp"
#include "gate/branches.hpp"
#include "gate/lessons.hpp"
#include "git/history.hpp"
#include "store/lessons.hpp"

namespace gated::gate {
namespace {

store::Status status_of(const findings::JudgedFinding& judged) {
  if (judged.blocks()) return judged.spent ? store::Status::blocked : store::Status::open;
  if (judged.standing == findings::Standing::waived) return store::Status::waived;
  return judged.standing == findings::Standing::dismissed ? store::Status::dismissed
                                                          : store::Status::advisory;
}

// Says which of a push's refs hold a commit, from one listing of its history.
class RefFinder {
 public:
  explicit RefFinder(const PushEvaluation& evaluation) : push_(evaluation.push) {
    if (push_.updates.size() == 1) return;
    std::vector<std::string> tips;
    for (const git::Update& update : push_.updates) {
      if (!is_tag(update)) tips.push_back(update.id);
    }
    history_ = git::list_commits(push_.repository, tips, evaluation.outgoing->target_trees);
  }

  std::vector<std::string> names_holding(const std::string& commit) const {
    const std::set<std::string> holders = git::descendants_of(commit, history_);
    std::vector<std::string> names;
    for (const git::Update& update : push_.updates) {
      if (push_.updates.size() == 1 || commit == update.id ||
          (!is_tag(update) && holders.contains(update.id))) {
        names.push_back(branch_of(update));
      }
    }
    return names;
  }

 private:
  static bool is_tag(const git::Update& update) { return update.name.starts_with("refs/tags/"); }

  const command::Push& push_;
  std::vector<git::Commit> history_;
};

}  // namespace

HistoryUpdate plan_history_update(store::Database& database, const PushEvaluation& evaluation,
                                  const Pusher& pusher) {
  if (!evaluation.outgoing) return {};
  HistoryUpdate update{
      find_closed({database, evaluation.push.repository.id()}, evaluation, pusher)};
  std::optional<RefFinder> refs;
  for (const findings::JudgedFinding& judged : evaluation.report.findings) {
    const std::string& commit = judged.occurrence.object.commit;
    if (!judged.blocks() || update.branches.contains(commit)) continue;
    if (!refs) refs.emplace(evaluation);
    update.branches[commit] = refs->names_holding(commit);
  }
  return update;
}

std::vector<store::FindingRecord> save_history_update(store::Database& database,
                                                      const HistoryUpdate& update,
                                                      PushEvaluation& evaluation,
                                                      const Pusher& pusher) {
  if (evaluation.report.findings.empty() && update.closed.empty()) return {};
  const std::string repo = evaluation.push.repository.id();
  store::Findings findings(database, repo);
  std::vector<store::FindingRecord> fixed;
  database.transaction([&] {
    count_attempts(database, evaluation, pusher);
    std::vector<std::string> settled;
    for (const findings::JudgedFinding& judged : evaluation.report.findings) {
      const std::string& id = judged.occurrence.id;
      const std::string& commit = judged.occurrence.object.commit;
      const store::Status status = status_of(judged);
      findings.save(record_of(
          judged, evaluation.push.predicted_commits.contains(commit) ? "" : commit, status));
      if (status == store::Status::waived || status == store::Status::dismissed)
        settled.push_back(id);
      if (!judged.blocks()) continue;
      for (const std::string& branch : update.branches.at(commit))
        findings.note_refusal(id, branch);
    }
    for (const auto& [record, status, dropped_from] : update.closed) {
      // Another push may have got here first, or another branch may still carry the flaw.
      if (!findings.forget_refusal(record.id, dropped_from) || findings.is_refused(record.id))
        continue;
      if (status != store::Status::fixed) {
        findings.set_status(record.id, status);
        continue;
      }
      findings.mark_fixed(record);
      // An upgrade teaches nothing about the project's code.
      if (record.finding.kind != Finding::Kind::dependency)
        store::add_lesson(database, repo, {record.id, lesson_of(record.finding)});
      fixed.push_back(record);
      settled.push_back(record.id);
    }
    for (const std::string& id : settled) findings.settle_attempts(id);
  });
  return fixed;
}

}  // namespace gated::gate
