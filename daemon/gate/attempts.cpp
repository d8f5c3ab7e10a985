#include "gate/attempts.hpp"

#include <algorithm>

#include "git/history.hpp"
#include "store/findings.hpp"
#include "support/digest.hpp"

namespace gated::gate {
namespace {

// The tips are part of it, since a host may reuse a call's id.
std::string call_of(const PushEvaluation& evaluation, const Pusher& pusher) {
  if (pusher.call_key.empty()) return "";
  std::string tips;
  for (const git::Update& update : evaluation.push.updates) tips += update.id;
  return digest_of({pusher.call_key, evaluation.push.repository.id(), tips});
}

// Unresolved findings whose files are in none of the pushed tips.
std::vector<store::FindingRecord> findings_of_vanished_files(const store::Findings& findings,
                                                             const PushEvaluation& evaluation) {
  std::vector<store::FindingRecord> records = findings.unresolved();
  std::erase_if(records, [&](const store::FindingRecord& record) {
    return evaluation.report.seen.contains(record.id) || record.finding.path.empty();
  });
  std::set<std::string> paths;
  for (const store::FindingRecord& record : records) paths.insert(record.finding.path);
  const std::set<std::string> present = command::files_at_tips(evaluation.push, paths);
  std::erase_if(records, [&](const auto& record) { return present.contains(record.finding.path); });
  return records;
}

}  // namespace

std::map<std::string, std::string> find_renamed_files(store::Database& database,
                                                      const PushEvaluation& evaluation) {
  const git::Repository& repository = evaluation.push.repository;
  const store::Findings findings(database, repository.id());
  const std::vector<store::FindingRecord> vanished =
      findings_of_vanished_files(findings, evaluation);
  if (vanished.empty()) return {};
  std::map<std::string, std::string> by_text;
  std::set<std::string> commits;
  for (const store::FindingRecord& record : vanished) {
    by_text.emplace(record.finding.rule + record.finding.fingerprint, record.finding.path);
    // They come most recent first, and each commit costs a diff.
    if (commits.size() < 3 && !record.commit.empty()) commits.insert(record.commit);
  }
  std::map<std::string, std::string> renamed;
  for (const std::string& commit : commits) {
    for (const auto& [path, old] :
         git::find_renames(repository, commit, evaluation.push.updates.front().id)) {
      renamed.emplace(path, old.path);
    }
  }
  for (const findings::JudgedFinding& judged : evaluation.report.findings) {
    const auto same = by_text.find(judged.finding().rule + judged.finding().fingerprint);
    if (judged.blocks() && same != by_text.end())
      renamed.emplace(judged.finding().path, same->second);
  }
  return renamed;
}

void next_attempts(store::Database& database, PushEvaluation& evaluation, const Pusher& pusher) {
  const store::Findings findings(database, evaluation.push.repository.id());
  const int most = evaluation.policy->settings.push.max_retries;
  database.transaction([&] {
    const bool counts = pusher.is_agent() && !findings.was_counted(call_of(evaluation, pusher));
    for (findings::JudgedFinding& judged : evaluation.report.findings) {
      if (!judged.blocks()) continue;
      const Finding& finding = judged.finding();
      int earlier = findings.attempts(finding.path, finding.rule);
      if (const auto old = evaluation.renamed.find(finding.path); old != evaluation.renamed.end()) {
        earlier = std::max(earlier, findings.attempts(old->second, finding.rule));
      }
      judged.attempt = counts && earlier <= most ? earlier + 1 : earlier;
      judged.spent = judged.attempt > most;
    }
  });
}

void count_attempts(store::Database& database, PushEvaluation& evaluation, const Pusher& pusher) {
  if (evaluation.report.count_blocking() == 0) return;
  store::Findings findings(database, evaluation.push.repository.id());
  database.transaction([&] {
    next_attempts(database, evaluation, pusher);
    for (const findings::JudgedFinding& judged : evaluation.report.findings) {
      if (judged.blocks())
        findings.set_attempts(judged.finding().path, judged.finding().rule, judged.attempt);
    }
    if (const std::string call = call_of(evaluation, pusher); !call.empty()) {
      findings.mark_counted(call);
    }
  });
}

}  // namespace gated::gate
