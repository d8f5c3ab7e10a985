#include "server/control/finding_json.hpp"

#include "core/flow_steps.hpp"

namespace gated::server {

json::value expiry_json(const store::Waiver& waiver) {
  return waiver.expires_at == 0 ? json::value() : json::string(format_time(waiver.expires_at));
}

json::value waiver_json(const store::Waiver& waiver) {
  return json::object{
      {"kind", waiver.kind == store::Waiver::Kind::file ? "file" : "finding"},
      {"subject", waiver.subject},
      {"reason", waiver.reason},
      {"actor", waiver.actor},
      {"shared", text_or_null(waiver.source)},
      {"created", text_or_null(waiver.created_at == 0 ? "" : format_time(waiver.created_at))},
      {"expires", expiry_json(waiver)}};
}

json::object record_json(const store::FindingRecord& record) {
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

}  // namespace gated::server
