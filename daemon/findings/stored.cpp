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
  for (FindingRecord& record : records) {
    if (record.status == store::Status::waived && waiver_of(record) == nullptr)
      record.status = store::Status::open;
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
  for (const FindingRecord& record : records) {
    if (!lowercase(record.id).starts_with(lowercase(given))) continue;
    if (found != nullptr) {
      throw Error("ambiguous_finding", fmt::format("`{}` starts both {} and {}; give more of it",
                                                   given, found->id, record.id));
    }
    found = &record;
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

std::size_t StoredFindings::count(store::Status status) const {
  return static_cast<std::size_t>(std::ranges::count(records, status, &FindingRecord::status));
}

Exceptions load_exceptions(store::Database& database, const std::string& repo) {
  Exceptions exceptions;
  log_and_continue("waivers were not read", [&] {
    for (const store::Waiver& waiver : store::waivers_in_force(database, repo, unix_now())) {
      (waiver.kind == store::Waiver::Kind::file ? exceptions.waived_files
                                                : exceptions.waived_findings)
          .insert(waiver.subject);
    }
    for (const auto& record :
         store::Findings(database, repo).with_status(store::Status::dismissed)) {
      exceptions.dismissed.insert(dismissal_key(record.id, record.object));
    }
  });
  return exceptions;
}

}  // namespace gated::findings
