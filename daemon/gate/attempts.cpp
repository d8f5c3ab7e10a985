#include "gate/attempts.hpp"

#include <algorithm>

#include "git/history.hpp"
#include "store/findings.hpp"
#include "support/digest.hpp"

namespace gated::gate {
namespace {

// The tips are part of it, since a host may reuse a call's id.
std::string call_of(const Examination& examination, const Pusher& pusher) {
  if (pusher.call_key.empty()) return "";
  std::string tips;
  for (const git::Update& update : examination.push.updates) tips += update.id;
  return digest_of({pusher.call_key, examination.push.repository.id(), tips});
}

// Unresolved findings whose files are in none of the pushed tips.
std::vector<store::FindingRecord> findings_of_vanished_files(const store::Findings& findings,
                                                             const Examination& examination) {
  std::vector<store::FindingRecord> records = findings.unresolved();
  std::erase_if(records, [&](const store::FindingRecord& record) {
    return examination.report.seen.contains(record.id) || record.finding.path.empty();
  });
  std::set<std::string> paths;
  for (const store::FindingRecord& record : records) paths.insert(record.finding.path);
  const std::set<std::string> present = command::files_at_tips(examination.push, paths);
  std::erase_if(records, [&](const auto& record) { return present.contains(record.finding.path); });
  return records;
}

}  // namespace

std::map<std::string, std::string> find_renamed_files(store::Database& database,
                                                      const Examination& examination) {
  const git::Repository& repository = examination.push.repository;
  const store::Findings findings(database, repository.id());
  const std::vector<store::FindingRecord> vanished =
      findings_of_vanished_files(findings, examination);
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
         git::find_renames(repository, commit, examination.push.updates.front().id)) {
      renamed.emplace(path, old.path);
    }
  }
  for (const findings::Flaw& flaw : examination.report.flaws) {
    const auto same = by_text.find(flaw.finding().rule + flaw.finding().fingerprint);
    if (flaw.blocks() && same != by_text.end()) renamed.emplace(flaw.finding().path, same->second);
  }
  return renamed;
}

void foresee_attempts(store::Database& database, Examination& examination, const Pusher& pusher) {
  const store::Findings findings(database, examination.push.repository.id());
  const int most = examination.policy->settings.push.max_retries;
  database.transaction([&] {
    const bool counts = pusher.is_agent && !findings.was_counted(call_of(examination, pusher));
    for (findings::Flaw& flaw : examination.report.flaws) {
      if (!flaw.blocks()) continue;
      const Finding& finding = flaw.finding();
      int earlier = findings.attempts(finding.path, finding.rule);
      if (const auto old = examination.renamed.find(finding.path);
          old != examination.renamed.end()) {
        earlier = std::max(earlier, findings.attempts(old->second, finding.rule));
      }
      flaw.attempt = counts && earlier <= most ? earlier + 1 : earlier;
      flaw.spent = flaw.attempt > most;
    }
  });
}

void count_attempts(store::Database& database, Examination& examination, const Pusher& pusher) {
  if (examination.report.count_blocking() == 0) return;
  store::Findings findings(database, examination.push.repository.id());
  database.transaction([&] {
    foresee_attempts(database, examination, pusher);
    for (const findings::Flaw& flaw : examination.report.flaws) {
      if (flaw.blocks())
        findings.set_attempts(flaw.finding().path, flaw.finding().rule, flaw.attempt);
    }
    if (const std::string call = call_of(examination, pusher); !call.empty()) {
      findings.mark_counted(call);
    }
  });
}

}  // namespace gated::gate
