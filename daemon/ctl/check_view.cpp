#include "ctl/check_view.hpp"

#include <fmt/format.h>

#include "core/flow_steps.hpp"
#include "ctl/markdown.hpp"
#include "ctl/terminal.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

void print_check_findings(const json::array& findings) {
  std::vector<std::vector<Cell>> rows;
  for (const json::value& finding : findings) {
    const std::string file = text_at(finding, "file");
    rows.push_back(
        {text_at(finding, "finding_id"),
         {text_at(finding, "severity"), flag_at(finding, "blocks") ? Style::red : Style::yellow},
         replace_all(text_at(finding, "standing"), "_", " "),
         file.empty() ? "message of " + text_at(finding, "commit").substr(0, 7)
                      : fmt::format("{}:{}", file, integer_at(finding, "line")),
         text_at(finding, "message")});
  }
  if (!rows.empty()) print_table({"ID", "SEVERITY", "STANDING", "WHERE", "WHAT"}, rows);
  for (const json::value& finding : findings) {
    if (const std::string trigger = text_at(finding, "trigger"); !trigger.empty())
      fmt::print("The trigger of {}: {}\n", text_at(finding, "finding_id"), one_line(trigger));
    const std::vector<FlowStep> steps = steps_from_json(array_at(finding, "steps"));
    if (steps.empty()) continue;
    fmt::print("The flow of {}:{}\n", text_at(finding, "finding_id"), steps_text(steps));
  }
}

void print_uncovered(const json::array& uncovered) {
  constexpr std::size_t most_files_listed = 10;
  if (uncovered.empty()) return;
  fmt::print("No code scanner read these source files, so they were checked only for secrets.\n");
  for (const json::value& language : uncovered) {
    std::vector<std::string> files = texts_at(language, "files");
    if (const std::size_t count = files.size(); count > most_files_listed) {
      files.resize(most_files_listed);
      files.push_back(fmt::format("and {} more", count - most_files_listed));
    }
    fmt::print("- {}: {}\n", text_at(language, "language"), one_line(join(files, ", ")));
  }
  fmt::print("{}\n", text_at(uncovered.front(), "remedy"));
}

}  // namespace

void print_check_text(const json::value& result) {
  print_check_findings(array_at(result, "findings"));
  for (const char* kind : {"failures", "partial"}) {
    for (const json::value& gap : array_at(result, kind)) {
      const std::string file = text_at(gap, "file");
      fmt::print("{}\n", one_line(fmt::format("{}{}: {}", file.empty() ? "" : file + ": ",
                                              text_at(gap, "reason"), text_at(gap, "detail"))));
    }
  }
  print_uncovered(array_at(result, "uncovered"));
  if (const auto missing = texts_at(result, "missing_scanners"); !missing.empty()) {
    fmt::print("Not installed, so not used: {}.\n", join(missing, ", "));
  }
  for (const auto& reason : result.at("skipped").as_object()) {
    fmt::print("Skipped {}: {}.\n", integer_at(reason.value(), ""),
               one_line(std::string(reason.key())));
  }
  if (const std::string review = review_sentence(result); !review.empty())
    fmt::print("{}\n", review);
  const std::string outcome = text_at(result, "outcome");
  fmt::print("{}: {} finding(s); {} scan(s) run, {} from the cache.\n",
             styled(outcome, is_one_of(outcome, {"pass", "advisory"}) ? Style::green : Style::red),
             array_at(result, "findings").size(), integer_at(result, "scanned"),
             integer_at(result, "cached"));
}

}  // namespace gated::ctl
