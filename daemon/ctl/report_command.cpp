#include <fmt/format.h>

#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/report_page.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

// It lists flaws that are not yet fixed.
constexpr unsigned report_file_mode = 0600;

void require_report_target(const Arguments& arguments) {
  const std::string file = arguments.value("--html");
  if (!arguments.has("--html")) {
    if (arguments.has("--json")) return;
    throw Error("usage", "give --html FILE for the page, or --json for its data");
  }
  if (file == "-") {
    if (!arguments.has("--json")) return;
    throw Error("usage", "`--html -` and --json cannot both be printed; give the page a file");
  }
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (!fs::path(file).has_filename() || (fs::exists(status) && !fs::is_regular_file(status))) {
    throw Error("usage", fmt::format("--html: `{}` is not a file's name; give one such as "
                                     "report.html, or - for standard output",
                                     one_line(file)));
  }
}

}  // namespace

int run_report(const Arguments& arguments) {
  require_report_target(arguments);
  const json::value report = ask_daemon("report", {{"here", arguments.has("--here")}});
  if (const std::string problem = text_at(report, "problem"); !problem.empty())
    fmt::print(stderr, "gatectl: the report may be incomplete: {}\n", one_line(problem));
  const std::string file = arguments.value("--html");
  if (file == "-") {
    fmt::print("{}", report_page(report));
    return exit_ok;
  }
  if (!file.empty()) replace_file(fs::absolute(file), report_page(report), report_file_mode);
  return print_result(arguments, report, [&](const json::value&) {
    fmt::print("Wrote {}. Repositories: {}. Findings: {}. Waiting for a person: {}.\n",
               one_line(file), array_at(report, "repositories").size(),
               array_at(report, "findings").size(), array_at(report, "attention").size());
  });
}

}  // namespace gated::ctl
