#include "ctl/finding_view.hpp"

#include <fmt/format.h>

#include "ctl/code_view.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

void print_scanned_code(const json::value& holder, std::int64_t line, Style look) {
  if (array_at(holder, "code").empty())
    print_paragraph({{"The scanned version is gone, or too large to show.", Style::dim}});
  print_code(array_at(holder, "code"), line, line, look);
}

void print_flow(const json::value& shown) {
  const json::array& steps = array_at(shown, "finding.steps");
  const json::array& codes = array_at(shown, "step_code");
  for (std::size_t at = 0; at < steps.size(); ++at) {
    const bool is_sink = at + 1 == steps.size();
    const Style look = is_sink ? Style::bold_red : Style::bold_yellow;
    const json::value& code = at < codes.size() ? codes[at] : shown;  // the sink's is the finding's
    const std::int64_t line = integer_at(steps[at], "line");
    print_paragraph(
        {{fmt::format("Step {} of {}:", at + 1, steps.size()), look}, text_at(steps[at], "note")},
        2);
    print_place(location_of(steps[at]),
                flag_at(code, "from_working_copy") ? "as it is in the working copy" : "");
    print_scanned_code(code, line, look);
    fmt::print("\n");
  }
}

Cell event_cell(const std::string& event) {
  if (is_one_of(event, {"PASS", "FIXED"})) return {event, Style::green};
  if (is_one_of(event, {"DENIED_TO_AGENT", "BLOCKED", "REFUSED", "ERROR"}))
    return {event, Style::red};
  return {event, Style::yellow};
}

}  // namespace

std::string location_of(const json::value& finding) {
  const std::string path = text_at(finding, "file");
  if (path.empty()) return "the message of " + text_at(finding, "commit").substr(0, 10);
  return fmt::format("{}:{}", path, integer_at(finding, "line"));
}

Cell status_cell(const json::value& finding) {
  const std::string status = text_at(finding, "status");
  if (status == "blocked") return {status, Style::red};
  if (status == "open") return {status, Style::yellow};
  return {status, status == "fixed" ? Style::green : Style::dim};
}

std::string describe_waiver(const json::value& waiver) {
  const std::string expires = text_at(waiver, "expires");
  return fmt::format("by {} {}: {}", text_at(waiver, "actor"),
                     expires.empty() ? "for good" : "until " + expires, text_at(waiver, "reason"));
}

void print_advice(const json::value& finding) {
  if (const std::string trigger = text_at(finding, "trigger"); !trigger.empty())
    print_paragraph({{"Trigger:", Style::yellow}, trigger}, 2);
  if (const std::string hint = text_at(finding, "fix_hint"); !hint.empty())
    print_paragraph({{"Fix:", Style::green}, hint}, 2);
}

void print_audit_records(const json::array& records) {
  std::vector<std::vector<Cell>> rows;
  for (const json::value& record : records) {
    std::vector<std::string> details;
    for (const char* key : {"finding_id", "file", "reason", "note"}) {
      if (!text_at(record, key).empty()) details.push_back(text_at(record, key));
    }
    if (const auto attempt = integer_at(record, "attempt")) {
      details.push_back(fmt::format("attempt {}", attempt));
    }
    if (const auto count = array_at(record, "findings").size()) {
      details.push_back(fmt::format("{} finding(s)", count));
    }
    rows.push_back({{text_at(record, "ts"), Style::dim},
                    event_cell(text_at(record, "event")),
                    text_at(record, "branch"),
                    text_at(record, "commit"),
                    join(details, ", ")});
  }
  print_table({"TIME", "EVENT", "BRANCH", "COMMIT", "DETAIL"}, rows);
}

void print_finding(const json::value& shown) {
  const json::value& finding = shown.at("finding");
  const std::string cwe = text_at(finding, "cwe");
  std::vector<std::vector<Cell>> facts = {
      {"Finding", {text_at(finding, "finding_id"), Style::bold}},
      {"Status", status_cell(finding)},
      {"Severity", text_at(finding, "severity")},
      {"Place", location_of(finding)},
      {"Rule", fmt::format("{} ({}{}{})", text_at(finding, "rule"), text_at(finding, "scanner"),
                           cwe.empty() ? "" : ", ", cwe)},
      {"Attempts", std::to_string(integer_at(finding, "attempts"))},
      {"Seen", text_at(finding, "first_seen") + " to " + text_at(finding, "last_seen")}};
  if (shown.at("waiver").is_object())
    facts.push_back({"Waived", describe_waiver(shown.at("waiver"))});
  print_paragraph({{text_at(finding, "message"), Style::bold}});
  fmt::print("\n");
  print_table({}, facts);
  fmt::print("\n");
  print_flow(shown);
  if (array_at(finding, "steps").empty()) {
    print_scanned_code(shown, integer_at(finding, "line"), Style::bold_red);
    fmt::print("\n");
  }
  print_advice(finding);
  if (array_at(shown, "history").empty()) return;
  fmt::print("\n");
  print_audit_records(array_at(shown, "history"));
}

}  // namespace gated::ctl
