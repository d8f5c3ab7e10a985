#include "findings/stored.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/log.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::findings {

using store::FindingRecord;
using store::Waiver;

StoredFindings::StoredFindings(store::Database& database, const std::string& repo)
    : records(store::Findings(database, repo).matching("")),
      waivers(store::waivers_in_force(database, repo, unix_now())) {
  std::map<std::string_view, const FindingRecord*> standing;
  for (FindingRecord& record : records) {
    // Without a refusal, no later push would close it.
    if (record.status == store::Status::waived && waiver_of(record) == nullptr)
      record.status = record.branches.empty() ? store::Status::sighted : store::Status::open;
    if (record.stands()) standing.emplace(record.id, &record);
  }
  for (FindingRecord& sighting : store::Findings(database, repo).sightings()) {
    const auto pushed = standing.find(sighting.id);
    if (pushed != standing.end()) {
      const FindingRecord& record = *pushed->second;
      if (record.site.function == sighting.site.function) continue;
      sighting.status = record.status;
      sighting.tally = record.tally;
      sighting.attempts = record.attempts;
    }
    sightings.push_back(std::move(sighting));
  }
}

const Waiver* StoredFindings::waiver_of(const FindingRecord& record) const {
  const auto found = std::ranges::find_if(waivers, [&](const Waiver& waiver) {
    return waiver.kind == Waiver::Kind::finding && waiver.subject == record.id;
  });
  return found == waivers.end() ? nullptr : &*found;
}

const FindingRecord* StoredFindings::find(std::string_view given) const {
  constexpr std::size_t shortest_id_prefix = 4;
  if (given.starts_with('[') && given.ends_with(']')) given = given.substr(1, given.size() - 2);
  if (given.size() < shortest_id_prefix) return nullptr;
  const FindingRecord* found = nullptr;
  for (const auto* list : {&sightings, &records}) {
    for (const FindingRecord& record : *list) {
      if (!lowercase(record.id).starts_with(lowercase(given))) continue;
      if (found != nullptr && found->id != record.id) {
        throw Error("ambiguous_finding", fmt::format("`{}` starts both {} and {}; give more of it",
                                                     given, found->id, record.id));
      }
      if (found == nullptr) found = &record;
    }
  }
  return found;
}

const FindingRecord& StoredFindings::require(std::string_view given) const {
  if (const FindingRecord* record = find(given)) return *record;
  throw Error("no_such_finding",
              fmt::format("this repository has no finding `{}`; `gatectl findings --all` lists "
                          "those that pushes have met",
                          safe_detail(given)));
}

bool StoredFindings::is_sighting(const FindingRecord& record) const {
  return std::ranges::count(sightings, record.id, &FindingRecord::id) > 0;
}

std::size_t StoredFindings::count(store::Status status) const {
  return static_cast<std::size_t>(std::ranges::count(records, status, &FindingRecord::status));
}

FindingRecord record_of(const JudgedFinding& judged, std::string commit, store::Status status) {
  const Occurrence& occurrence = judged.occurrence;
  return {occurrence.id, occurrence.finding, occurrence.object.id, std::move(commit),
          status,        occurrence.site,    judged.tally};
}

void note_sightings(store::Database& database, const std::string& repo, const Report& report) {
  if (report.findings.empty()) return;
  std::vector<FindingRecord> records;
  records.reserve(report.findings.size());
  for (const JudgedFinding& judged : report.findings)
    records.push_back(record_of(judged, judged.occurrence.object.commit, store::Status::sighted));
  log_and_continue("sightings were not saved",
                   [&] { store::Findings(database, repo).save_sightings(records); });
}

Exceptions load_exceptions(store::Database& database, const std::string& repo) {
  Exceptions exceptions;
  log_and_continue("waivers were not read", [&] {
    // These come first, since without them a waiver could cover another line.
    exceptions.records = store::Findings(database, repo).in_question();
    for (const store::Waiver& waiver : store::waivers_in_force(database, repo, unix_now())) {
      (waiver.kind == store::Waiver::Kind::file ? exceptions.waived_files
                                                : exceptions.waived_findings)
          .insert(waiver.subject);
    }
    for (const FindingRecord& record : exceptions.records) {
      if (record.status == store::Status::dismissed)
        exceptions.dismissed.insert(dismissal_key(record.id, record.object));
    }
    // A person may yet waive an id that was printed, and must get the line that it was printed for.
    std::set<std::string> recorded;
    for (const FindingRecord& record : exceptions.records) recorded.insert(record.id);
    for (FindingRecord& sighting : store::Findings(database, repo).located_sightings()) {
      if (!recorded.contains(sighting.id)) exceptions.records.push_back(std::move(sighting));
    }
  });
  return exceptions;
}

}  // namespace gated::findings
