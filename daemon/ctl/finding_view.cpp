#include "ctl/finding_view.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace gated::ctl {
namespace {

void print_excerpt(const json::value& shown) {
  if (array_at(shown, "code").empty()) {
    fmt::print("{}\n", styled("The scanned version is gone, or too large to show.", Style::dim));
  }
  for (const json::value& line : array_at(shown, "code")) {
    const bool flagged = integer_at(line, "line") == integer_at(shown, "finding.line");
    const std::string text = fmt::format("{} {:5} | {}", flagged ? ">" : " ",
                                         integer_at(line, "line"), text_at(line, "text"));
    fmt::print("{}\n", styled(text, flagged ? Style::bold : Style::plain));
  }
}

void print_steps(const json::array& steps) {
  if (steps.empty()) return;
  std::vector<std::vector<Cell>> rows;
  for (const json::value& step : steps) {
    rows.push_back({std::to_string(rows.size() + 1), location_of(step), text_at(step, "note")});
  }
  print_table({"STEP", "PLACE", "WHAT"}, rows);
  fmt::print("\n");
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
                    text_at(record, "event"),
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
  print_table({}, facts);
  fmt::print("\n{}\n\n", one_line(text_at(finding, "message")));
  print_steps(array_at(finding, "steps"));
  print_excerpt(shown);
  if (const std::string trigger = text_at(finding, "trigger"); !trigger.empty()) {
    fmt::print("\n{} {}\n", styled("Trigger:", Style::yellow), one_line(trigger));
  }
  if (const std::string hint = text_at(finding, "fix_hint"); !hint.empty()) {
    fmt::print("\n{} {}\n", styled("Fix:", Style::green), one_line(hint));
  }
  if (array_at(shown, "history").empty()) return;
  fmt::print("\n");
  print_audit_records(array_at(shown, "history"));
}

}  // namespace gated::ctl
