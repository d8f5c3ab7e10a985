#include <fmt/format.h>

#include <map>

#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::int64_t default_log_length = 50;
constexpr std::int64_t largest_count = 1'000'000;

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

void print_findings(const json::value& result) {
  std::vector<std::vector<Cell>> rows;
  for (const json::value& finding : array_at(result, "findings")) {
    rows.push_back({{text_at(finding, "finding_id"), Style::bold},
                    text_at(finding, "severity"),
                    status_cell(finding),
                    std::to_string(integer_at(finding, "attempts")),
                    location_of(finding),
                    text_at(finding, "rule")});
  }
  if (rows.empty()) {
    fmt::print("No unresolved findings.\n");
  } else {
    print_table({"ID", "SEVERITY", "STATUS", "ATTEMPTS", "PLACE", "RULE"}, rows);
    fmt::print("\n`gatectl show ID` gives the code, the fix and the history.\n");
  }
  const std::int64_t others = integer_at(result, "total") - static_cast<std::int64_t>(rows.size());
  if (others > 0) fmt::print("`gatectl findings --all` adds {} that stop no push.\n", others);
  for (const json::value& waiver : array_at(result, "waivers")) {
    if (text_at(waiver, "kind") != "file") continue;
    fmt::print("Failed scans of {} are waived {}\n", one_line(text_at(waiver, "subject")),
               one_line(describe_waiver(waiver)));
  }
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

void print_log(const json::value& result) {
  if (array_at(result, "records").empty()) {
    fmt::print("Nothing has been recorded for this repository yet.\n");
  } else {
    print_audit_records(array_at(result, "records"));
  }
}

int run_findings(const Arguments& arguments) {
  return print_result(arguments, ask_daemon("findings", {{"all", arguments.has("--all")}}),
                      print_findings);
}

int run_show(const Arguments& arguments) {
  return print_result(arguments, ask_daemon("show", {{"id", arguments.value("ID")}}),
                      print_finding);
}

int run_log(const Arguments& arguments) {
  const auto limit =
      arguments.has("--limit") ? parse_integer(arguments.value("--limit")) : default_log_length;
  if (!limit || *limit < 1 || *limit > largest_count) {
    throw Error("usage", fmt::format("--limit must be a number from 1 to {}", largest_count));
  }
  return print_result(arguments, ask_daemon("log", {{"limit", *limit}}), print_log);
}

std::int64_t seconds_until_expiry(const std::string& span) {
  constexpr std::int64_t day = 86400;
  constexpr std::int64_t longest = day * 365 * 100;
  const std::map<std::string, std::int64_t> units = {
      {"s", 1}, {"m", 60}, {"h", 3600}, {"d", day}, {"w", 7 * day}};
  const std::size_t digits = std::min(span.find_first_not_of("0123456789"), span.size());
  const auto count = parse_integer(span.substr(0, digits));
  const auto unit = units.find(lowercase(span.substr(digits)));
  if (!count || unit == units.end() || *count > longest / unit->second) {
    throw Error("usage", "--expires takes a number and one of s, m, h, d and w, such as 30d");
  }
  return *count * unit->second;
}

int run_waive(const Arguments& arguments) {
  require_terminal("waive");
  const std::string reason = one_line(arguments.value("--reason"));
  if (trim(reason).empty()) throw Error("usage", "--reason must say why this is acceptable");
  const std::int64_t seconds =
      arguments.has("--expires") ? seconds_until_expiry(arguments.value("--expires")) : -1;
  const json::value waiver = ask_daemon(
      "waive", {{"id", arguments.value("ID")}, {"reason", reason}, {"seconds", seconds}});
  const std::string subject = one_line(text_at(waiver, "subject"));
  if (seconds == 0) {
    fmt::print("{} is no longer waived.\n", subject);
  } else if (text_at(waiver, "kind") == "file") {
    fmt::print("Failed scans of {} are waived {}\nA finding in it still stops a push.\n", subject,
               one_line(describe_waiver(waiver)));
  } else {
    fmt::print("{} is waived {}\n", subject, one_line(describe_waiver(waiver)));
  }
  return exit_ok;
}

int run_reset(const Arguments& arguments) {
  require_terminal("reset");
  json::object parameters;
  if (arguments.has("ID")) parameters["id"] = arguments.value("ID");
  const std::vector<std::string> ids = texts_at(ask_daemon("reset", parameters), "reset");
  if (ids.empty()) {
    fmt::print("No attempts were spent, so there is nothing to reset.\n");
  } else {
    fmt::print("The agent may try again on {}.\n", join(ids, ", "));
  }
  return exit_ok;
}

}  // namespace

std::vector<Subcommand> finding_commands() {
  constexpr Option::Kind value = Option::Kind::value;
  return {
      {"findings",
       "List the findings that stop a push",
       {{"--all", "Also those that are advisory, waived or closed"}, json_option()},
       run_findings},
      {"show",
       "Show a finding's code, fix and history",
       {{"ID", "The finding, or the start of its id", value, "", {}, true}, json_option()},
       run_show},
      {"log",
       "Show this repository's audit records",
       {{"--limit", "How many of the latest; 50 if not given", value, "N"}, json_option()},
       run_log},
      {"waive",
       "Let one finding, or a file that cannot be scanned, go",
       {{"ID", "The finding, or the file's path", value, "", {}, true},
        {"--reason", "Why it is acceptable", value, "TEXT", {}, true},
        {"--expires", "Such as 30d or 12h; 0s withdraws a waiver", value, "SPAN"}},
       run_waive},
      {"reset",
       "Give the agent its attempts back",
       {{"ID", "The finding; all if not given", value}},
       run_reset},
  };
}

}  // namespace gated::ctl
