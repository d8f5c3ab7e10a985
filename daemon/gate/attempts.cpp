#include "gate/attempts.hpp"

#include <map>

#include "gate/branches.hpp"
#include "gate/succession.hpp"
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

using Place = std::pair<std::string, std::string>;  // path and rule

Place place_of(const findings::JudgedFinding& judged) {
  return {judged.finding().path, judged.finding().rule};
}

struct Spent {
  store::Tally tally = 0;
  int attempts = 0;
};

// For each place with a blocking finding, the highest count among the flaws that live on there.
std::map<Place, Spent> spent_so_far(const std::vector<store::FindingRecord>& records,
                                    const PushEvaluation& evaluation, const Pusher& pusher) {
  const findings::Lineage lineage =
      lineage_of(evaluation.push, *evaluation.outgoing, pusher.author);
  std::vector<Kinship> kinships;
  std::set<std::string> standing;
  for (const store::FindingRecord& record : records) {
    kinships.push_back({.is_same_work = lineage.includes(record),
                        .is_same_author = !record.author.empty() && record.author == pusher.author,
                        .is_still_seen = evaluation.report.seen.contains(record.id)});
    if (record.is_unresolved() && kinships.back().is_same_work) standing.insert(record.id);
  }
  std::map<Place, Spent> spent;
  for (const findings::JudgedFinding& judged : evaluation.report.findings) {
    if (!judged.blocks()) continue;
    Spent& most = spent[place_of(judged)];
    const bool is_new = !standing.contains(judged.occurrence.id);
    for (std::size_t at = 0; at < records.size(); ++at) {
      const store::FindingRecord& record = records[at];
      if (record.attempts > most.attempts &&
          continues(record, judged.occurrence, kinships[at], is_new))
        most = {record.tally, record.attempts};
    }
  }
  return spent;
}

}  // namespace

void next_attempts(store::Database& database, PushEvaluation& evaluation, const Pusher& pusher) {
  const store::Findings findings(database, evaluation.push.repository.id());
  const int most = evaluation.policy->settings.push.max_retries;
  bool counts = false;
  std::vector<store::FindingRecord> records;
  database.transaction([&] {
    counts = pusher.is_agent() && !findings.was_counted(call_of(evaluation, pusher));
    records = findings.attempted();
  });
  const std::map<Place, Spent> spent = spent_so_far(records, evaluation, pusher);
  for (findings::JudgedFinding& judged : evaluation.report.findings) {
    if (!judged.blocks()) continue;
    const Spent& earlier = spent.at(place_of(judged));
    judged.tally = earlier.tally;
    judged.attempt = earlier.attempts + (counts && earlier.attempts <= most ? 1 : 0);
    judged.spent = judged.attempt > most;
  }
}

void count_attempts(store::Database& database, PushEvaluation& evaluation, const Pusher& pusher) {
  if (evaluation.report.count_blocking() == 0) return;
  store::Findings findings(database, evaluation.push.repository.id());
  database.transaction([&] {
    next_attempts(database, evaluation, pusher);
    std::map<Place, store::Tally> tallies;
    for (findings::JudgedFinding& judged : evaluation.report.findings) {
      if (!judged.blocks() || judged.attempt == 0) continue;
      const auto [stored, is_first] = tallies.try_emplace(place_of(judged));
      if (is_first)
        stored->second = findings.set_attempts(judged.tally, judged.attempt, pusher.author);
      judged.tally = stored->second;
    }
    if (const std::string call = call_of(evaluation, pusher); !call.empty()) {
      findings.mark_counted(call);
    }
  });
}

}  // namespace gated::gate
