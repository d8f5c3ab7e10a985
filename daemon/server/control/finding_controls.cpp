#include <fmt/format.h>

#include <algorithm>

#include "core/flow_steps.hpp"
#include "findings/stored.hpp"
#include "policy/section.hpp"
#include "secrets/redact.hpp"
#include "server/control/code_excerpt.hpp"
#include "server/control/control.hpp"
#include "store/audit.hpp"
#include "support/error.hpp"

namespace gated::server {
namespace {

using findings::StoredFindings;
using store::FindingRecord;
using store::Status;
using store::Waiver;

constexpr std::size_t longest_reason = 2000;

json::value expiry_json(const Waiver& waiver) {
  return waiver.expires_at == 0 ? json::value() : json::string(format_time(waiver.expires_at));
}

json::value waiver_json(const Waiver& waiver) {
  return json::object{{"kind", waiver.kind == Waiver::Kind::file ? "file" : "finding"},
                      {"subject", waiver.subject},
                      {"reason", waiver.reason},
                      {"actor", waiver.actor},
                      {"created", format_time(waiver.created_at)},
                      {"expires", expiry_json(waiver)}};
}

json::object record_json(const FindingRecord& record) {
  const Finding& finding = record.finding;
  return {{"finding_id", record.id},
          {"status", name_of(record.status)},
          {"kind", name_of(finding.kind)},
          {"scanner", finding.scanner},
          {"rule", finding.rule},
          {"cwe", finding.cwe},
          {"severity", name_of(finding.severity)},
          {"file", finding.path},
          {"line", finding.line},
          {"commit", record.commit},
          {"message", finding.message},
          {"fix_hint", finding.fix_hint},
          {"trigger", finding.trigger},
          {"steps", steps_json(finding.steps)},
          {"attempts", record.attempts},
          {"first_seen", format_time(record.first_seen)},
          {"last_seen", format_time(record.last_seen)}};
}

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
  json::array code;
  for (const ExcerptLine& line : code_excerpt(repository, record, known)) {
    code.push_back(json::object{{"line", line.number}, {"text", line.text}});
  }
  const Waiver* waiver = stored.waiver_of(record);
  return json::object{{"finding", record_json(record)},
                      {"code", code},
                      {"waiver", waiver != nullptr ? waiver_json(*waiver) : json::value()},
                      {"history", parsed_records(store::audit_records_of(
                                      call.engine.database, repository.id(), record.id))}};
}

json::value list_audit_records(const ControlCall& call) {
  const auto limit = static_cast<int>(integer_at(call.parameters, "limit", -1));
  return json::object{{"records", parsed_records(store::audit_records(
                                      call.engine.database, call.repository().id(), limit))}};
}

// A path is taken from the caller's folder, or else from the root, as refusals print it.
std::string file_to_waive(const ControlCall& call, const git::Repository& repository,
                          const std::string& given) {
  const fs::path& root = repository.location().root();
  for (const fs::path& folder : {fs::weakly_canonical(call.cwd), root}) {
    std::string path = (folder / given).lexically_normal().lexically_relative(root).string();
    if (policy::leads_outside(path) || fs::is_directory(root / path)) continue;
    if (fs::is_regular_file(root / path) ||
        !repository.git({"rev-list", "-1", "--all", "--full-history", "--", ":(literal)" + path})
             .empty()) {
      return path;
    }
  }
  throw Error("no_such_finding", fmt::format("`{}` is neither a finding nor a file of this "
                                             "repository; see `gatectl findings`",
                                             safe_detail(given)));
}

json::value waive(const ControlCall& call) {
  call.require_durable_store();
  const git::Repository repository = call.repository();
  const StoredFindings stored = call.stored_findings(repository);
  const std::string given = text_at(call.parameters, "id");
  const FindingRecord* record = stored.find(given);
  const std::int64_t seconds = integer_at(call.parameters, "seconds", -1);
  const UnixTime now = unix_now();
  const Waiver waiver{
      .kind = record != nullptr ? Waiver::Kind::finding : Waiver::Kind::file,
      .subject = record != nullptr ? record->id : file_to_waive(call, repository, given),
      .reason = safe_detail(text_at(call.parameters, "reason"), longest_reason),
      .actor = repository.config().get("user.email").value_or("unknown"),
      .created_at = now,
      .expires_at = seconds < 0 ? 0 : now + seconds};
  call.engine.database.transaction([&] {
    store::add_waiver(call.engine.database, repository.id(), waiver);
    if (record == nullptr) return;
    store::Findings findings(call.engine.database, repository.id());
    if (stored.is_sighting(*record)) {
      // The waiver finds its line through the record, which must outlast the sighting.
      FindingRecord waived = *record;
      waived.status = Status::waived;
      findings.save(waived);
    } else if (record->is_unresolved() || record->status == Status::sighted) {
      findings.set_status(record->id, Status::waived);
    }
  });
  json::object fields = {{"file", record != nullptr ? record->finding.path : waiver.subject},
                         {"reason", waiver.reason},
                         {"expires", expiry_json(waiver)}};
  if (record != nullptr) fields["finding_id"] = record->id;
  call.record_decision(repository, "WAIVED", "a person waived it", std::move(fields));
  return waiver_json(waiver);
}

json::value reset_attempts(const ControlCall& call) {
  call.require_durable_store();
  const git::Repository repository = call.repository();
  const StoredFindings stored = call.stored_findings(repository);
  const FindingRecord* only = nullptr;
  if (find_at(call.parameters, "id") != nullptr)
    only = &stored.require(text_at(call.parameters, "id"));
  json::array reset;
  for (const FindingRecord& record : stored.records) {
    const Finding& finding = record.finding;
    const bool is_meant = only == nullptr || record.tally == only->tally;
    if (!is_meant || (record.attempts == 0 && record.status != Status::blocked)) continue;
    store::Findings(call.engine.database, repository.id()).reset_attempts(record.tally);
    if (!record.is_unresolved() && (only == nullptr || record.id != only->id)) continue;
    call.record_decision(repository, "RESET", "a person gave the attempts back",
                         {{"finding_id", record.id}, {"file", finding.path}});
    reset.emplace_back(record.id);
  }
  return json::object{{"reset", reset}};
}

}  // namespace

std::vector<Control> finding_controls() {
  return {{"findings", list_findings},
          {"show", show_finding},
          {"log", list_audit_records},
          {"waive", waive},
          {"reset", reset_attempts}};
}

}  // namespace gated::server
