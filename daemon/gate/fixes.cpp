#include "gate/fixes.hpp"

#include <algorithm>

#include "gate/blind_spots.hpp"
#include "gate/branches.hpp"
#include "gate/succession.hpp"
#include "git/history.hpp"
#include "secrets/redact.hpp"

namespace gated::gate {
namespace {

class EvidenceFinder {
 public:
  EvidenceFinder(const store::Findings& findings, const PushEvaluation& evaluation,
                 const findings::Lineage& lineage)
      : evaluation_(evaluation), blind_spots_(evaluation) {
    for (const git::TouchedFile& file : evaluation.outgoing->files)
      tips_.insert(redact(file.tip.path));
    for (const std::string& path : evaluation.outgoing->deleted) deleted_.insert(redact(path));
    for (const findings::JudgedFinding& judged : evaluation.report.findings) {
      if (judged.occurrence.published && !judged.blocks()) continue;
      Candidate candidate{&judged};
      bool was_refused = false;
      for (const store::FindingRecord& record : findings.matching(judged.occurrence.id)) {
        if (record.stands()) candidate.last_seen = record.last_seen;
        was_refused = !record.branches.empty() && lineage.includes(record);
      }
      if (!was_refused) candidates_.push_back(candidate);
    }
  }

  // The push holds a new version of one of its files. A secret lives on in its commit.
  bool is_rewritten(const store::FindingRecord& record, const git::Update& update) {
    return is_touched(record.finding) &&
           (record.finding.kind != Finding::Kind::secret || !has_commit(update, record.commit));
  }

  // If the branch still has the flawed commit and the file, the flaw went out past the gate.
  bool is_dropped(const store::FindingRecord& record, const git::Update& update,
                  bool file_is_there) {
    const Finding& finding = record.finding;
    if (is_touched(finding)) return false;
    if (record.commit.empty()) {
      return finding.path.empty() || std::ranges::none_of(files_of(finding), [&](const auto& path) {
               return waits_in_worktree(evaluation_.push.repository, path);
             });
    }
    return (finding.kind != Finding::Kind::secret && !file_is_there) ||
           !has_commit(update, record.commit);
  }

  // Of a finding whose files are rewritten or dropped.
  Evidence evidence_on(const store::FindingRecord& record) {
    const Finding& finding = record.finding;
    const findings::Report& report = evaluation_.report;
    Evidence evidence{
        .own_scan_failed =
            blind_spots_.failed_on(finding) ||
            (is_touched(finding) && std::ranges::count(report.scanners, finding.scanner) == 0),
        .any_scan_failed = !report.failures.empty(),
        .may_be_hidden = blind_spots_.may_hide(record)};
    for (const Candidate& candidate : candidates_) {
      const findings::JudgedFinding& judged = *candidate.judged;
      // Advice that stood beside the flaw at its refusal is not what became of it.
      if (!judged.blocks() && candidate.last_seen >= record.last_seen) continue;
      if (continues(record, judged.occurrence, {.is_same_work = true}, true))
        (judged.blocks() ? evidence.has_successor : evidence.is_downgraded) = true;
    }
    return evidence;
  }

 private:
  // A finding of this push that has not stopped this work before.
  struct Candidate {
    const findings::JudgedFinding* judged = nullptr;
    UnixTime last_seen = 0;  // by an earlier push
  };

  bool is_touched(const Finding& finding) const {
    return std::ranges::any_of(files_of(finding), [&](const std::string& path) {
      return tips_.contains(path) || (!finding.steps.empty() && deleted_.contains(path));
    });
  }

  bool has_commit(const git::Update& update, const std::string& commit) {
    const auto [known, is_new] = ancestry_.try_emplace({commit, update.id});
    if (is_new) known->second = git::is_ancestor(evaluation_.push.repository, commit, update.id);
    return known->second;
  }

  const PushEvaluation& evaluation_;
  BlindSpots blind_spots_;
  std::set<std::string> tips_;
  std::set<std::string> deleted_;
  std::vector<Candidate> candidates_;
  std::map<std::pair<std::string, std::string>, bool> ancestry_;
};

std::set<std::string> present_files(const command::Push& push,
                                    const std::vector<store::FindingRecord>& records) {
  std::set<std::string> paths;
  for (const store::FindingRecord& record : records) paths.insert(record.finding.path);
  return command::files_at_tips(push, paths);
}

}  // namespace

std::optional<store::Status> fate_of(const Evidence& evidence) {
  if (evidence.own_scan_failed) return std::nullopt;
  if (evidence.has_successor) return store::Status::replaced;
  if (evidence.is_downgraded) return store::Status::out_of_sight;
  // A file that could not be scanned may be where it went, and the next scan will tell.
  if (evidence.any_scan_failed) return std::nullopt;
  return evidence.may_be_hidden ? store::Status::out_of_sight : store::Status::fixed;
}

std::vector<ClosedFinding> find_closed(const store::Findings& findings,
                                       const PushEvaluation& evaluation, const Pusher& pusher) {
  const std::vector<std::string> branches = findings.refused_branches();
  if (branches.empty()) return {};
  const command::Push& push = evaluation.push;
  const git::Refs& refs = push.repository.refs();
  const findings::Lineage lineage = lineage_of(push, *evaluation.outgoing, pusher.author);
  std::optional<EvidenceFinder> finder;
  std::vector<ClosedFinding> closed;
  for (const std::string& branch : branches) {
    const bool is_pushed = lineage.branches.contains(branch);
    if (!is_pushed && refs.id_of(branch)) continue;
    std::vector<store::FindingRecord> records = findings.refused_on(branch);
    std::erase_if(records, [&](const store::FindingRecord& record) {
      // An agent may commit its own uncommitted work under any name.
      const bool is_own = record.author.empty() || record.author == pusher.author;
      const bool goes_on = lineage.includes(record) || (record.commit.empty() && is_own);
      return !goes_on || evaluation.report.seen.contains(record.id);
    });
    if (records.empty()) continue;
    if (!finder) finder.emplace(findings, evaluation, lineage);
    const git::Update& update = *std::ranges::find_if(push.updates, [&](const git::Update& one) {
      return !is_pushed || names_of(one, refs).contains(branch);
    });
    const std::set<std::string> present =
        is_pushed ? present_files(push, records) : std::set<std::string>();
    for (const store::FindingRecord& record : records) {
      const bool is_rewritten = finder->is_rewritten(record, update);
      if (!is_rewritten &&
          !(is_pushed &&
            finder->is_dropped(record, update, present.contains(record.finding.path)))) {
        continue;
      }
      if (const auto status = fate_of(finder->evidence_on(record)))
        closed.push_back({record, *status, is_rewritten ? "" : branch});
    }
  }
  return closed;
}

}  // namespace gated::gate
