#include <fmt/format.h>

#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/finding_view.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::int64_t default_log_length = 50;
constexpr std::int64_t largest_count = 1'000'000;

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
  };
}

}  // namespace gated::ctl
