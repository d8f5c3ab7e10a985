#include "gate/fixes.hpp"

#include <algorithm>

#include "git/history.hpp"

namespace gated::gate {
namespace {

class FixDetector {
 public:
  explicit FixDetector(const PushEvaluation& evaluation) : evaluation_(evaluation) {
    for (const auto* incomplete_scans :
         {&evaluation.report.failures, &evaluation.report.partials}) {
      for (const findings::IncompleteScan& incomplete : *incomplete_scans)
        uncovered_.emplace(incomplete.object.path, incomplete.scanner);
    }
    for (const git::TouchedFile& file : evaluation.outgoing->files) tips_.insert(file.tip.path);
  }

  // The push touches one of its files, and all of them are fully scanned and without the finding.
  bool is_mended(const store::FindingRecord& record, const git::Update& update) {
    const Finding& finding = record.finding;
    const auto is_unscanned = [&](const std::string& path) {
      return uncovered_.contains({path, finding.scanner}) || uncovered_.contains({path, "gate"}) ||
             evaluation_.policy->exempts(finding.scanner, path);
    };
    return is_touched(finding) &&
           std::ranges::count(evaluation_.report.scanners, finding.scanner) > 0 &&
           std::ranges::none_of(files_of(finding), is_unscanned) &&
           (finding.kind == Finding::Kind::code || !has_commit(update, record.commit));
  }

  // If the branch still has the flawed commit and the file, the flaw went out past the gate.
  bool is_dropped(const store::FindingRecord& record, const git::Update& update,
                  bool file_is_there) {
    const Finding& finding = record.finding;
    // A file that could not be scanned may be this one under a new name.
    if (is_touched(finding) || !evaluation_.report.failures.empty()) return false;
    if (record.commit.empty()) return finding.path.empty() || !waits_in_worktree(finding.path);
    return (finding.kind == Finding::Kind::code && !file_is_there) ||
           !has_commit(update, record.commit);
  }

 private:
  bool is_touched(const Finding& finding) const {
    return std::ranges::any_of(files_of(finding), [&](const std::string& path) {
      return tips_.contains(path) || (!finding.steps.empty() &&
                                      std::ranges::count(evaluation_.outgoing->deleted, path) > 0);
    });
  }

  bool has_commit(const git::Update& update, const std::string& commit) {
    const auto [known, is_new] = ancestry_.try_emplace({commit, update.id});
    if (is_new) known->second = git::is_ancestor(evaluation_.push.repository, commit, update.id);
    return known->second;
  }

  // A finding in a predicted commit was never on the branch.
  bool waits_in_worktree(const std::string& path) const {
    const git::Repository& repository = evaluation_.push.repository;
    return stamp_of(repository.location().root() / path).exists() &&
           !repository
                .git({"--literal-pathspecs", "status", "--porcelain", "--untracked-files=all",
                      "--ignored", "--", path})
                .empty();
  }

  const PushEvaluation& evaluation_;
  std::set<std::pair<std::string, std::string>> uncovered_;
  std::set<std::string> tips_;
  std::map<std::pair<std::string, std::string>, bool> ancestry_;
};

std::vector<store::FindingRecord> unseen_refusals(const store::Findings& findings,
                                                  const std::string& branch,
                                                  const findings::Report& report) {
  std::vector<store::FindingRecord> records = findings.refused_on(branch);
  std::erase_if(records, [&](const auto& record) { return report.seen.contains(record.id); });
  return records;
}

}  // namespace

std::string branch_of(const git::Update& update) {
  return update.name.starts_with("refs/") ? update.name : ":" + update.destination;
}

std::vector<FixedFinding> find_fixes(const store::Findings& findings,
                                     const PushEvaluation& evaluation) {
  const command::Push& push = evaluation.push;
  const std::vector<std::string> branches = findings.refused_branches();
  if (branches.empty()) return {};
  FixDetector detector(evaluation);
  std::vector<FixedFinding> fixes;
  for (const std::string& branch : branches) {
    auto update = std::ranges::find_if(
        push.updates, [&](const git::Update& pushed) { return branch_of(pushed) == branch; });
    const bool is_pushed = update != push.updates.end();
    // A branch that is no more may have been renamed, so any push can mend its files.
    if (!is_pushed && push.repository.refs().id_of(branch)) continue;
    if (!is_pushed) update = push.updates.begin();
    const auto records = unseen_refusals(findings, branch, evaluation.report);
    std::set<std::string> paths;
    for (const store::FindingRecord& record : records) {
      if (is_pushed) paths.insert(record.finding.path);
    }
    const std::set<std::string> present = command::files_at_tips(push, paths);
    for (const store::FindingRecord& record : records) {
      if (detector.is_mended(record, *update)) {
        fixes.push_back({record, ""});
      } else if (is_pushed &&
                 detector.is_dropped(record, *update, present.contains(record.finding.path))) {
        fixes.push_back({record, branch});
      }
    }
  }
  return fixes;
}

}  // namespace gated::gate
