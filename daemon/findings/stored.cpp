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

namespace {

// One for each subject: of several, the one that lasts longest.
std::vector<Waiver> all_waivers(store::Database& database, const std::string& repo,
                                const policy::Policy& policy) {
  const UnixTime now = unix_now();
  std::map<std::pair<Waiver::Kind, std::string>, Waiver> longest;
  const auto add = [&](const Waiver& waiver) {
    if (!waiver.outlasts(now)) return;
    const auto [kept, is_new] = longest.try_emplace({waiver.kind, waiver.subject}, waiver);
    if (kept->second.expires_at != 0 && waiver.outlasts(kept->second.expires_at))
      kept->second = waiver;
  };
  std::ranges::for_each(policy.waivers, add);
  if (policy.settings.local_waivers)
    std::ranges::for_each(store::waivers_in_force(database, repo, now), add);
  std::vector<Waiver> waivers;
  waivers.reserve(longest.size());
  for (auto& entry : longest) waivers.push_back(std::move(entry.second));
  return waivers;
}

// A shared waiver says where its line is. This machine may have dealt out the ids of that line and
// its twins otherwise, so its own records of them give way.
void add_shared_sites(const policy::Policy& policy, Exceptions& exceptions) {
  std::map<std::string, FindingRecord> shared;
  for (const policy::SharedWaiver& waiver : policy.waivers) {
    if (!waiver.site.is_known() || !exceptions.waived_findings.contains(waiver.subject)) continue;
    shared[waiver.subject] = {
        .id = waiver.subject,
        .finding = {.rule = waiver.rule, .path = waiver.file, .fingerprint = waiver.fingerprint},
        .status = store::Status::waived,
        .site = waiver.site};
  }
  std::set<std::string> twins;
  const auto twins_key = [](const Finding& one) { return one.path + one.rule + one.fingerprint; };
  for (const auto& entry : shared) twins.insert(twins_key(entry.second.finding));
  std::erase_if(exceptions.records, [&](const FindingRecord& record) {
    return shared.contains(record.id) || (twins.contains(twins_key(record.finding)) &&
                                          !exceptions.waived_findings.contains(record.id));
  });
  for (auto& entry : shared) exceptions.records.push_back(std::move(entry.second));
}

}  // namespace

StoredFindings::StoredFindings(store::Database& database, const std::string& repo,
                               const policy::Policy& policy)
    : records(store::Findings(database, repo).matching("")),
      waivers(all_waivers(database, repo, policy)),
      local_waivers(policy.settings.local_waivers) {
  std::map<std::string_view, const FindingRecord*> standing;
  for (FindingRecord& record : records) {
    // Without a refusal, no later push would close it.
    if (record.status == store::Status::waived && waiver_of(record) == nullptr)
      record.status = record.branches.empty() ? store::Status::sighted : store::Status::open;
    if (record.is_unresolved() && waiver_of(record) != nullptr)
      record.status = store::Status::waived;
    if (record.stands()) standing.emplace(record.id, &record);
  }
  for (FindingRecord& sighting : store::Findings(database, repo).sightings()) {
    const auto pushed = standing.find(sighting.id);
    if (pushed != standing.end()) {
      const FindingRecord& record = *pushed->second;
      if (!record.site.is_known() || record.site.function == sighting.site.function) continue;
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

Exceptions load_exceptions(store::Database& database, const std::string& repo,
                           const policy::Policy& policy) {
  Exceptions exceptions;
  log_and_continue("waivers were not read", [&] {
    // These come first, since without them a waiver could cover another line.
    exceptions.records = store::Findings(database, repo).in_question();
    for (const store::Waiver& waiver : all_waivers(database, repo, policy)) {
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
  add_shared_sites(policy, exceptions);
  return exceptions;
}

}  // namespace gated::findings
