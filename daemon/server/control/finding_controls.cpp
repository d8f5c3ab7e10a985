#include <algorithm>

#include "findings/stored.hpp"
#include "server/control/code_excerpt.hpp"
#include "server/control/control.hpp"
#include "server/control/finding_json.hpp"
#include "store/audit.hpp"

namespace gated::server {
namespace {

using findings::StoredFindings;
using store::FindingRecord;
using store::Status;
using store::Waiver;

json::array parsed_records(const std::vector<std::string>& records) {
  json::array parsed;
  for (const std::string& record : records) {
    if (auto value = parse_json(record)) parsed.push_back(std::move(*value));
  }
  return parsed;
}

json::value list_findings(const ControlCall& call) {
  StoredFindings stored = call.stored_findings(call.repository());
  std::erase_if(stored.records,
                [](const FindingRecord& record) { return record.status == Status::sighted; });
  const auto rank = [](const FindingRecord& record) {
    return std::pair(record.is_unresolved(), record.finding.severity);
  };
  std::ranges::stable_sort(
      stored.records, [&](const auto& one, const auto& other) { return rank(one) > rank(other); });
  json::array findings;
  for (const FindingRecord& record : stored.records) {
    if (record.is_unresolved() || flag_at(call.parameters, "all")) {
      findings.push_back(record_json(record));
    }
  }

  return json::object{{"findings", findings},
                      {"total", stored.records.size()},
                      {"waivers", json_list(stored.waivers, waiver_json)}};
}

json::value show_finding(const ControlCall& call) {
  const git::Repository repository = call.repository();
  const StoredFindings stored = call.stored_findings(repository);
  const FindingRecord& record = stored.require(text_at(call.parameters, "id"));
  std::vector<FindingRecord> known =
      store::Findings(call.engine.database, repository.id()).sightings();
  known.insert(known.end(), stored.records.begin(), stored.records.end());
  const Waiver* waiver = stored.waiver_of(record);
  return json::object{{"finding", record_json(record)},
                      {"code", code_excerpt(repository, record, known)},
                      {"step_code", step_excerpts(repository, record, known)},
                      {"waiver", waiver != nullptr ? waiver_json(*waiver) : json::value()},
                      {"history", parsed_records(store::audit_records_of(
                                      call.engine.database, repository.id(), record.id))}};
}

// The code of findings that `check` has just seen, by id.
json::value sighted_code(const ControlCall& call) {
  const git::Repository repository = call.repository();
  const auto sightings = store::Findings(call.engine.database, repository.id()).sightings();
  const std::vector<std::string> ids = texts_at(call.parameters, "ids");
  json::object code;
  for (const FindingRecord& record : sightings) {
    if (std::ranges::count(ids, record.id) > 0)
      code[record.id] = code_excerpt(repository, record, sightings);
  }
  return code;
}

json::value list_audit_records(const ControlCall& call) {
  const auto limit = static_cast<int>(integer_at(call.parameters, "limit", -1));
  return json::object{{"records", parsed_records(store::audit_records(
                                      call.engine.database, call.repository().id(), limit))}};
}

}  // namespace

std::vector<Control> finding_controls() {
  return {{"findings", list_findings},
          {"show", show_finding},
          {"sighted_code", sighted_code},
          {"log", list_audit_records}};
}

}  // namespace gated::server
