#include <fmt/format.h>

#include "ctl/check_view.hpp"
#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/markdown.hpp"
#include "ctl/sarif.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

// Exit code 1 means findings, so no other failure may use it.
json::value ask_for_check(const json::object& parameters) {
  try {
    json::value result;
    const auto ask = [&] { result = ask_daemon("check", parameters); };
    const bool is_long = text_at(parameters, "scope") == "all";
    (is_long ? with_logged_progress : with_progress)("Scanning", ask, daemon_progress);
    return result;
  } catch (const Error& error) {
    if (error.token() == "no_repository") throw Error("usage", error.what());
    const json::object failure{
        {"scanner", "gate"}, {"file", ""}, {"reason", error.token()}, {"detail", error.what()}};
    json::object result{
        {"outcome", "inconclusive"}, {"skipped", json::object()}, {"scanned", 0}, {"cached", 0}};
    for (const char* list :
         {"findings", "failures", "partial", "uncovered", "scanners", "missing_scanners"}) {
      result[list].emplace_array();
    }
    result["failures"].as_array().push_back(failure);
    return result;
  }
}

json::object check_parameters(const Arguments& arguments) {
  for (const std::string end : {"--base", "--head"}) {
    if (arguments.has(end) && arguments.value(end).empty()) throw Error("usage", end + " is empty");
  }
  if (arguments.has("--review") && arguments.has("--no-review"))
    throw Error("usage", "give --review or --no-review, not both");
  for (const std::string other : {"--all", "--base", "--head"}) {
    if (arguments.has("--staged") && arguments.has(other))
      throw Error("usage", "--staged judges the index against HEAD, so it takes no " + other);
  }
  if (arguments.has("--trust-base") && !arguments.has("--base"))
    throw Error("usage", "--trust-base needs --base");
  json::object parameters{{"scope", arguments.has("--all")      ? "all"
                                    : arguments.has("--staged") ? "staged"
                                                                : "range"},
                          {"base", arguments.value("--base")},
                          {"head", arguments.has("--head") ? arguments.value("--head") : "HEAD"},
                          {"allow_new_suppressions", arguments.has("--allow-new-suppressions")},
                          {"no_max_files", arguments.has("--no-max-files")},
                          {"trust_base", arguments.has("--trust-base")}};
  if (arguments.has("--review") || arguments.has("--no-review"))
    parameters["model_review"] = arguments.has("--review");
  return parameters;
}

int run_check(const Arguments& arguments) {
  const json::value result = ask_for_check(check_parameters(arguments));
  const std::string format = arguments.has("--json") ? "json" : arguments.value("--format");
  const std::string outcome = text_at(result, "outcome");
  if (is_one_of(format, {"json", "sarif", "markdown"})) {
    if (format == "markdown") {
      fmt::print("{}", to_markdown(result));
    } else {
      print_json(format == "json" ? result : to_sarif(result));
    }
    // In CI the output goes to a file, and the job's log should still say why it failed.
    if (outcome == "inconclusive") {
      const json::value& cause = array_at(result, "failures").at(0);
      fmt::print(stderr, "gatectl: inconclusive: {}: {}\n", one_line(text_at(cause, "reason")),
                 one_line(text_at(cause, "detail")));
    }
  } else {
    print_check_text(result);
  }
  if (is_one_of(outcome, {"pass", "advisory"})) return exit_ok;
  return outcome == "inconclusive" ? exit_inconclusive : exit_failure;
}

void print_scan_plan(const json::value& push) {
  fmt::print("A push from {} to {}{}:\n", styled(text_at(push, "repository"), Style::bold),
             styled(text_at(push, "remote"), Style::bold),
             flag_at(push, "predicted") ? ", as predicted from the commands before it" : "");
  for (const json::value& ref : array_at(push, "refs")) {
    fmt::print("  {} at {}\n", one_line(text_at(ref, "name")), text_at(ref, "id").substr(0, 7));
  }
  fmt::print(
      "Secret scanners get {} blob(s) and message(s) from {} commit(s) that the target lacks.\n",
      array_at(push, "objects").size(), array_at(push, "commits").size());
  fmt::print("Code scanners get the tip version of {} file(s) that unpublished commits touch.\n",
             array_at(push, "files").size());
  std::vector<std::vector<Cell>> rows;
  for (const json::value& file : array_at(push, "files")) {
    rows.push_back({"",
                    text_at(file, "path"),
                    {flag_at(file, "ignored") ? "ignored by policy"
                     : flag_at(file, "new")   ? "new"
                                              : "changed",
                     Style::dim}});
  }
  print_table({}, rows);
  if (flag_at(push, "with_submodules"))
    fmt::print("Unpublished submodule commits are scanned too.\n");
}

void print_explanation(const json::value& result) {
  if (array_at(result, "pushes").empty()) fmt::print("Not a push that sends anything: no scan.\n");
  for (const json::value& push : array_at(result, "pushes")) {
    const std::string action = text_at(push, "action");
    if (action == "scan") {
      print_scan_plan(push);
    } else {
      fmt::print("{}: {}.\n", action == "refuse" ? "Refused" : "Left to git's pre-push hook",
                 one_line(text_at(push, "reason")));
    }
  }
}

int run_explain(const Arguments& arguments) {
  return print_result(arguments, ask_daemon("explain", {{"command", arguments.value("COMMAND")}}),
                      print_explanation);
}

}  // namespace

std::vector<Subcommand> push_commands() {
  constexpr auto value = Option::Kind::value;
  return {
      {"demo",
       "Show a refused push, its fix and a refused dependency in a scratch repository",
       {},
       run_demo},
      {"check",
       "Judge commits, the whole tree or the index, at no cost in attempts",
       {{"--all", "Judge every file of --head, published or not"},
        {"--staged", "Judge what the next commit would add"},
        {"--base", "Judge what this commit lacks, by its policy (default: what a push would send)",
         value, "REV"},
        {"--head", "The commit to judge (default: HEAD)", value, "REV"},
        {"--format",
         "How to print the result",
         value,
         "FORMAT",
         {"text", "json", "sarif", "markdown"}},
        {"--allow-new-suppressions", "Honour inline suppressions that the range adds"},
        {"--review", "Have a model review the change, even if review.agent is off"},
        {"--no-review", "Leave the model review out"},
        {"--trust-base", "Trust all of the policy of --base, as CI may"},
        {"--no-max-files", "Let cm scan every file, past codemender.max_files"},
        json_option()},
       run_check},
      {"explain",
       "Say what the agent hook would scan for a command line, and why",
       {{"COMMAND", "The command line, as one argument", value, "", {}, true}, json_option()},
       run_explain}};
}

}  // namespace gated::ctl
