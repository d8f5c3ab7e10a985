#include "gate/absence.hpp"

#include <algorithm>

#include "git/history.hpp"

namespace gated::gate {
namespace {

class AbsenceProof {
 public:
  explicit AbsenceProof(const Examination& examination) : examination_(examination) {
    for (const auto* gaps : {&examination.report.failures, &examination.report.partials}) {
      for (const findings::Gap& gap : *gaps) uncovered_.emplace(gap.object.path, gap.scanner);
    }
    for (const git::TouchedFile& file : examination.outgoing->files) tips_.insert(file.tip.path);
  }

  // The push holds the file, fully scanned and without the finding.
  bool is_mended(const store::FindingRecord& record, const git::Update& update) {
    const Finding& finding = record.finding;
    const std::vector<std::string>& scanners = examination_.report.scanners;
    return tips_.contains(finding.path) &&
           std::count(scanners.begin(), scanners.end(), finding.scanner) > 0 &&
           !uncovered_.contains({finding.path, finding.scanner}) &&
           !examination_.policy->exempts(finding.scanner, finding.path) &&
           (finding.kind == Finding::Kind::code || !has_commit(update, record.commit));
  }

  // If the branch still has the flawed commit and the file, the flaw went out past the gate.
  bool is_dropped(const store::FindingRecord& record, const git::Update& update,
                  bool file_is_there) {
    const Finding& finding = record.finding;
    if (tips_.contains(finding.path)) return false;
    if (record.commit.empty()) return finding.path.empty() || !waits_in_worktree(finding.path);
    return (finding.kind == Finding::Kind::code && !file_is_there) ||
           !has_commit(update, record.commit);
  }

 private:
  bool has_commit(const git::Update& update, const std::string& commit) {
    const auto [known, is_new] = ancestry_.try_emplace({commit, update.id});
    if (is_new) known->second = git::is_ancestor(examination_.push.repository, commit, update.id);
    return known->second;
  }

  // A finding in a predicted commit was never on the branch.
  bool waits_in_worktree(const std::string& path) const {
    const git::Repository& repository = examination_.push.repository;
    return stamp_of(repository.location().root() / path).exists() &&
           !repository
                .git({"--literal-pathspecs", "status", "--porcelain", "--untracked-files=all",
                      "--ignored", "--", path})
                .empty();
  }

  const Examination& examination_;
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

std::vector<Absence> find_absences(const store::Findings& findings,
                                   const Examination& examination) {
  const command::Push& push = examination.push;
  const std::vector<std::string> branches = findings.refused_branches();
  if (branches.empty()) return {};
  AbsenceProof proof(examination);
  std::vector<Absence> absences;
  for (const std::string& branch : branches) {
    auto update =
        std::find_if(push.updates.begin(), push.updates.end(),
                     [&](const git::Update& pushed) { return branch_of(pushed) == branch; });
    const bool is_pushed = update != push.updates.end();
    // A branch that is no more may have been renamed, so any push can mend its files.
    if (!is_pushed && push.repository.refs().id_of(branch)) continue;
    if (!is_pushed) update = push.updates.begin();
    const auto records = unseen_refusals(findings, branch, examination.report);
    std::set<std::string> paths;
    for (const store::FindingRecord& record : records) {
      if (is_pushed) paths.insert(record.finding.path);
    }
    const std::set<std::string> present = command::files_at_tips(push, paths);
    for (const store::FindingRecord& record : records) {
      if (proof.is_mended(record, *update)) {
        absences.push_back({record, ""});
      } else if (is_pushed &&
                 proof.is_dropped(record, *update, present.contains(record.finding.path))) {
        absences.push_back({record, branch});
      }
    }
  }
  return absences;
}

}  // namespace gated::gate
