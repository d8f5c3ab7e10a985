#include "gate/advisory_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gate/report_lines.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

// An unfinished review is told apart from files that were read in part.
std::string partials_text(const findings::Report& report) {
  std::vector<findings::IncompleteScan> unreviewed;
  std::vector<std::string> paths;
  const findings::IncompleteScan* first = nullptr;
  for (const findings::IncompleteScan& incomplete : report.partials) {
    if (incomplete.coverage == scan::Coverage::unexamined) continue;
    if (!incomplete.remedy.empty()) {
      unreviewed.push_back(incomplete);
      continue;
    }
    if (first == nullptr) first = &incomplete;
    paths.push_back(incomplete.object.path);
  }
  std::string text;
  if (first != nullptr) {
    text = fmt::format("Security Gate: partial scan ({}) of {}.{}\n", first->token, some_of(paths),
                       first->detail.empty() ? "" : " (" + first->detail + ")");
  }
  if (!unreviewed.empty()) {
    text += "Security Gate: the model review did not finish, and the push goes without it.\n" +
            cause_lines(unreviewed);
  }
  return text;
}

std::string uncovered_text(const std::vector<findings::UncoveredLanguage>& uncovered) {
  std::string lines;
  for (const auto& [language, files, remedy] : uncovered) {
    const bool fits = lines.size() < longest_advisory / 3;
    lines += fmt::format("- {}: {}\n", language,
                         fits ? some_of(files) : fmt::format("{} file(s)", files.size()));
  }
  return fmt::format(
      "Security Gate: no code scanner read these source files, so they were checked only for "
      "secrets.\n{}{}\n",
      lines, uncovered.front().remedy);
}

}  // namespace

std::string advisory_text(const findings::Report& report, const UnverifiedTag& tag) {
  std::string text;
  if (!report.failures.empty()) {
    const std::string mark = !tag.error.empty() ? "; the commit could not be tagged: " + tag.error
                             : tag.name.empty() ? ""
                                                : "; the commit is tagged " + tag.name;
    text += fmt::format("Security Gate: a scan failed, and allow_on_error lets the push go{}.\n{}",
                        mark, cause_lines(report.failures));
  }
  if (!report.findings.empty()) {
    text += fmt::format("Security Gate: the push goes, with {} advisory finding(s).\n",
                        report.findings.size());
    text +=
        finding_lines(report, false, longest_advisory, [](const findings::JudgedFinding& judged) {
          return replace_all(name_of(judged.standing), "_", " ");
        });
    if (std::ranges::any_of(report.findings, is_from_model)) text += model_words_note;
  }
  text += partials_text(report) + unexamined_text(report);
  if (!report.uncovered.empty()) text += uncovered_text(report.uncovered);
  return std::string(trim(text));
}

std::string missing_scanners_text(const findings::Report& report) {
  std::string text;
  if (!report.missing.empty()) {
    text = fmt::format("Security Gate: not installed, so not used: {}. See `gatectl doctor`.\n",
                       join(report.missing, ", "));
  }
  if (!report.unscanned.empty()) text += uncovered_text(report.unscanned);
  return std::string(trim(text));
}

}  // namespace gated::gate
