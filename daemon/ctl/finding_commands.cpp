#include <fmt/format.h>

#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/finding_list.hpp"
#include "ctl/finding_view.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::int64_t default_log_length = 50;
constexpr std::int64_t largest_count = 1'000'000;

void print_log(const json::value& result) {
  if (array_at(result, "records").empty()) {
    fmt::print("Nothing has been recorded for this repository yet.\n");
  } else {
    print_audit_records(array_at(result, "records"));
  }
}

int run_findings(const Arguments& arguments) {
  json::object parameters{{"all", arguments.has("--all")},
                          {"everywhere", arguments.has("--everywhere")},
                          {"states", json_texts(arguments.values("--state"))},
                          {"paths", json_texts(arguments.values("--path"))}};
  if (arguments.has("--severity")) parameters["severity"] = arguments.value("--severity");
  const bool is_filtered =
      arguments.has("--severity") || arguments.has("--state") || arguments.has("--path");
  return print_result(arguments, ask_daemon("findings", parameters),
                      [&](const json::value& result) { print_finding_list(result, is_filtered); });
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
  constexpr Option::Kind values = Option::Kind::values;
  return {
      {"findings",
       "List the findings that stop a push",
       {{"--all", "Also those that are advisory, waived, closed or from `check --all`"},
        {"--everywhere", "Of every repository that gated has met"},
        {"--severity", "Only this or worse: low, medium, high or critical", value, "LEVEL"},
        {"--path", "Only in this file, folder or pattern; may be repeated", values, "PATH"},
        {"--state", "Only in these states, such as blocked,waived", values, "STATES"},
        json_option()},
       run_findings},
      {"report",
       "Write one page on where all repositories stand",
       {{"--html", "The page's file, or - for standard output", value, "FILE"},
        {"--here", "Only this repository"},
        json_option()},
       run_report},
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
