#include "findings/filter.hpp"
#include "findings/stored.hpp"
#include "server/control/code_excerpt.hpp"
#include "server/control/control.hpp"
#include "server/control/finding_json.hpp"
#include "server/control/known_repositories.hpp"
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
  const json::value& asked = call.parameters;
  const Severity least = find_at(asked, "severity") == nullptr
                             ? Severity::low
                             : findings::least_severity_from(text_at(asked, "severity"));
  const std::set<Status> states = findings::states_from(texts_at(asked, "states"));
  const std::vector<std::string> paths = texts_at(asked, "paths");
  const bool lists_all = flag_at(asked, "all") || !states.empty();
  const bool everywhere = flag_at(asked, "everywhere");

  const std::vector<KnownRepository> repositories = read_repositories(call, everywhere);
  json::array findings;
  json::array waivers;
  std::size_t total = 0;
  std::size_t matching = 0;
  for (const KnownRepository& repository : repositories) {
    const auto add = [&](json::array& list, json::value entry) {
      if (everywhere) entry.as_object()["repository"] = repository.path;
      list.push_back(std::move(entry));
    };
    const PathPatterns picked = findings::picked_paths(paths, call.cwd, repository.root);
    total += repository.findings.size();
    for (const FindingRecord& record : repository.findings) {
      if (record.finding.severity < least || (!states.empty() && !states.contains(record.status)) ||
          (!paths.empty() && !picked.matches(record.finding.path))) {
        continue;
      }
      ++matching;
      if (lists_all || record.is_unresolved()) add(findings, record_json(record));
    }
    for (const Waiver& waiver : repository.waivers) add(waivers, waiver_json(waiver));
  }
  json::object result{
      {"findings", findings}, {"total", total}, {"matching", matching}, {"waivers", waivers}};
  if (everywhere) result["repositories"] = json_list(repositories, repository_json);
  return result;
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
