#include "gate/events.hpp"

#include <fmt/format.h>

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

void add_refusal_event(EventList& events, const findings::Flaw& flaw) {
  const Finding& finding = flaw.finding();
  json::object fields = finding_fields(flaw.sighting.id, finding);
  fields["attempt"] = flaw.attempt;
  if (flaw.spent) {
    const bool upheld = contains(flaw.verification, "did not dismiss");
    fields["reason"] = upheld ? "exploitable_after_max_attempts" : "max_attempts_exhausted";
    if (!flaw.verification.empty()) fields["note"] = flaw.verification;
  }
  events.add(flaw.spent ? "BLOCKED" : "DENIED_TO_AGENT", finding.scanner, finding.message, fields);
}

void add_advisory_events(EventList& events, const findings::Report& report) {
  std::map<std::string, json::array> by_scanner;
  for (const findings::Flaw& flaw : report.flaws) {
    if (flaw.standing == findings::Standing::dismissed) {
      json::object fields = finding_fields(flaw.sighting.id, flaw.finding());
      fields["note"] = "dismissed by cm verify";
      events.add("ADVISORY", "codemender", flaw.finding().message, fields);
    } else if (!flaw.blocks()) {
      by_scanner[flaw.finding().scanner].push_back(to_json_object(flaw));
    }
  }
  for (const auto& [scanner, findings] : by_scanner) {
    events.add("ADVISORY", scanner, fmt::format("{} advisory finding(s)", findings.size()),
               {{"findings", findings}});
  }
  if (report.partials.empty()) return;
  json::array gaps;
  for (const findings::Gap& gap : report.partials) gaps.push_back(to_json_object(gap));
  events.add("ADVISORY", report.partials.front().scanner,
             fmt::format("{} file(s) were not scanned in full", gaps.size()), {{"partial", gaps}});
}

void add_error_events(EventList& events, const findings::Report& report, const std::string& tag) {
  std::set<std::string> tokens;
  for (const findings::Gap& gap : report.failures) {
    if (!tokens.insert(gap.token).second) continue;
    json::object fields{{"reason", gap.token}, {"detail", gap.detail}};
    if (!gap.object.path.empty()) fields["file"] = redact(gap.object.path);
    if (!tag.empty()) fields["tag"] = tag;
    events.add("ERROR", gap.scanner, gap.token + ": " + gap.detail, fields);
  }
}

}  // namespace

json::object to_json_object(const findings::Flaw& flaw) {
  const Finding& finding = flaw.finding();
  json::object object = finding_fields(flaw.sighting.id, finding);
  object["end_line"] = std::max(finding.line, finding.end_line);
  object["kind"] = finding.kind == Finding::Kind::secret ? "secret" : "code";
  object["cwe"] = finding.cwe;
  object["message"] = finding.message;
  object["fix_hint"] = finding.fix_hint;
  object["scanners"] = json_texts(flaw.scanners);
  object["commit"] = flaw.first_commit;
  object["standing"] = name_of(flaw.standing);
  object["blocks"] = flaw.blocks();
  return object;
}

json::object to_json_object(const findings::Gap& gap) {
  return {{"scanner", gap.scanner},
          {"file", redact(gap.object.path)},
          {"reason", gap.token},
          {"detail", gap.detail}};
}

std::vector<json::object> audit_events(const Examination& examination, const Pusher& pusher,
                                       findings::Outcome outcome,
                                       const std::vector<store::FindingRecord>& fixed,
                                       const std::string& tag) {
  const findings::Report& report = examination.report;
  EventList events(examination.push, pusher);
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
  for (const findings::Flaw& flaw : report.flaws) {
    if (flaw.blocks()) add_refusal_event(events, flaw);
  }
  for (const std::string& path : report.unapproved) {
    events.add("BLOCKED", "gate", "a change of policy needs `gatectl trust`",
               {{"file", redact(path)}, {"reason", "policy_not_approved"}});
  }
  if (outcome == findings::Outcome::pass) events.add("PASS", "gate", "nothing found");
  return events.take();
}

}  // namespace gated::gate
