#include "gate/audit_events.hpp"

#include <fmt/format.h>

#include "core/flow_steps.hpp"
#include "gate/report_lines.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

class EventList {
 public:
  EventList(const command::Push& push, const Pusher& pusher) : push_(push), pusher_(pusher) {}

  void add(std::string_view name, std::string_view tool, std::string_view message,
           const json::object& fields = {}) {
    json::object event{{"event", name}, {"tool", tool}, {"message", message}};
    if (!push_.updates.empty()) {
      const git::Update& first = push_.updates.front();
      event["commit"] = first.id.substr(0, 7);
      event["branch"] = safe_detail(replace_all(first.name, "refs/heads/", ""));
    }
    event["remote"] = safe_detail(push_.target);
    event["host"] = pusher_.host;
    for (const auto& field : fields) event[field.key()] = field.value();
    events_.push_back(std::move(event));
  }

  std::vector<json::object> take() { return std::move(events_); }

 private:
  const command::Push& push_;
  const Pusher& pusher_;
  std::vector<json::object> events_;
};

json::object finding_fields(const std::string& id, const Finding& finding) {
  return {{"finding_id", id},
          {"file", finding.path},
          {"line", finding.line},
          {"severity", name_of(finding.severity)},
          {"rule", finding.rule}};
}

void add_refusal_event(EventList& events, const findings::Report& report,
                       const findings::JudgedFinding& judged) {
  const Finding& finding = judged.finding();
  json::object fields = finding_fields(judged.occurrence.id, finding);
  fields["attempt"] = judged.attempt;
  if (!finding.trigger.empty()) fields["trigger"] = finding.trigger;
  if (judged.spent) {
    const bool upheld =
        judged.verification && judged.verification->status == scan::Verification::Status::upheld;
    fields["reason"] = upheld ? "exploitable_after_max_attempts" : "max_attempts_exhausted";
    if (judged.verification) fields["note"] = verification_text(report, judged);
  }
  events.add(judged.spent ? "BLOCKED" : "DENIED_TO_AGENT", finding.scanner, finding.message,
             fields);
}

void add_advisory_events(EventList& events, const findings::Report& report) {
  std::map<std::string, json::array> by_scanner;
  for (const findings::JudgedFinding& judged : report.findings) {
    if (judged.standing == findings::Standing::dismissed) {
      json::object fields = finding_fields(judged.occurrence.id, judged.finding());
      fields["note"] = "dismissed by " + report.verifier->verifier;
      if (judged.verification) fields["detail"] = judged.verification->detail;
      events.add("ADVISORY", report.verifier->name, judged.finding().message, fields);
    } else if (!judged.blocks()) {
      by_scanner[judged.finding().scanner].push_back(finding_json(judged));
    }
  }
  for (const auto& [scanner, findings] : by_scanner) {
    events.add("ADVISORY", scanner, fmt::format("{} advisory finding(s)", findings.size()),
               {{"findings", findings}});
  }
  if (!report.uncovered.empty()) {
    events.add("ADVISORY", "gate", "no code scanner read some source files",
               {{"uncovered", json_list(report.uncovered, uncovered_json)}});
  }
  if (report.partials.empty()) return;
  const json::array incomplete_scans = json_list(report.partials, incomplete_scan_json);
  events.add("ADVISORY", report.partials.front().scanner,
             fmt::format("{} file(s) were not scanned in full", incomplete_scans.size()),
             {{"partial", incomplete_scans}});
}

void add_error_events(EventList& events, const findings::Report& report, const UnverifiedTag& tag) {
  std::set<std::string> tokens;
  for (const findings::IncompleteScan& incomplete : report.failures) {
    if (!tokens.insert(incomplete.token).second) continue;
    json::object fields{{"reason", incomplete.token}, {"detail", incomplete.detail}};
    if (!incomplete.object.path.empty()) fields["file"] = redact(incomplete.object.path);
    if (!tag.name.empty()) fields["tag"] = tag.name;
    if (!tag.error.empty()) fields["tag_error"] = tag.error;
    events.add("ERROR", incomplete.scanner, incomplete.token + ": " + incomplete.detail, fields);
  }
}

}  // namespace

json::object finding_json(const findings::JudgedFinding& judged) {
  const Finding& finding = judged.finding();
  json::object object = finding_fields(judged.occurrence.id, finding);
  object["end_line"] = std::max(finding.line, finding.end_line);
  object["kind"] = name_of(finding.kind);
  object["cwe"] = finding.cwe;
  object["message"] = finding.message;
  object["fix_hint"] = finding.fix_hint;
  object["trigger"] = finding.trigger;
  object["steps"] = steps_json(finding.steps);
  object["scanners"] = json_texts(judged.scanners);
  object["commit"] = judged.first_commit;
  object["standing"] = name_of(judged.standing);
  object["blocks"] = judged.blocks();
  return object;
}

json::object incomplete_scan_json(const findings::IncompleteScan& incomplete) {
  return {{"scanner", incomplete.scanner},
          {"file", redact(incomplete.object.path)},
          {"reason", incomplete.token},
          {"detail", incomplete.detail}};
}

json::object uncovered_json(const findings::UncoveredLanguage& uncovered) {
  return {{"language", uncovered.language},
          {"files", json_texts(uncovered.files)},
          {"remedy", uncovered.remedy}};
}

std::vector<json::object> audit_events(const PushEvaluation& evaluation, const Pusher& pusher,
                                       findings::Outcome outcome,
                                       const std::vector<store::FindingRecord>& fixed,
                                       const UnverifiedTag& tag) {
  const findings::Report& report = evaluation.report;
  EventList events(evaluation.push, pusher);
  if (outcome == findings::Outcome::pending) {
    events.add("PENDING", "gate", "the scan ended after its caller had stopped waiting");
    return events.take();
  }
  for (const store::FindingRecord& record : fixed) {
    events.add("FIXED", record.finding.scanner, record.finding.message,
               finding_fields(record.id, record.finding));
  }
  add_error_events(events, report, tag);
  add_advisory_events(events, report);
  for (const findings::JudgedFinding& judged : report.findings) {
    if (judged.blocks()) add_refusal_event(events, report, judged);
  }
  for (const std::string& path : report.unapproved) {
    events.add("BLOCKED", "gate", "a change of policy needs `gatectl trust`",
               {{"file", redact(path)}, {"reason", "policy_not_approved"}});
  }
  if (outcome == findings::Outcome::pass) {
    events.add("PASS", "gate",
               report.unscanned.empty() ? "nothing found"
                                        : "no secret found; no code scanner is installed");
  }
  return events.take();
}

}  // namespace gated::gate
