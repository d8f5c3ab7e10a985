#include "ctl/check_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/finding.hpp"
#include "ctl/check_notes.hpp"
#include "ctl/client.hpp"
#include "ctl/code_view.hpp"
#include "ctl/finding_view.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::size_t most_shown_in_full = 12;
constexpr std::size_t most_kinds_on_screen = 6;
constexpr std::size_t most_places_on_screen = 5;  // of each kind

Cell standing_cell(const json::value& finding) {
  if (flag_at(finding, "blocks")) return {"blocks", Style::bold_red};
  const std::string standing = text_at(finding, "standing");
  if (standing == "below_threshold") return {"advises", Style::bold_yellow};
  return {standing, Style::dim};
}

void print_headline(const json::value& finding) {
  print_paragraph({standing_cell(finding),
                   {text_at(finding, "rule") + ":", Style::bold},
                   text_at(finding, "message")},
                  2);
}

std::string grade_of(const json::value& finding) {
  const std::string cwe = text_at(finding, "cwe");
  return text_at(finding, "severity") + (cwe.empty() ? "" : ", " + cwe);
}

bool is_a_credential(const json::value& finding) {
  return text_at(finding, "kind") == "secret" || is_credential_cwe(text_at(finding, "cwe"));
}

// By id. The verdict does not depend on it, so a failure only leaves the code out.
json::value code_of_findings(const json::array& findings) {
  json::array ids;
  for (const json::value& finding : findings) {
    if (text_at(finding, "kind") == "code" && !is_a_credential(finding))
      ids.emplace_back(text_at(finding, "finding_id"));
  }
  try {
    return ids.empty() ? json::value() : ask_daemon("sighted_code", {{"ids", ids}});
  } catch (const Error&) {
    return {};
  }
}

// This text ends up in CI logs, and masking does not know every literal that a rule flags.
json::array lines_to_show(const json::value& code, const json::value& finding,
                          const json::array& findings) {
  constexpr std::int64_t lines_of_context = 2;
  json::array lines;
  for (const json::value& line : array_at(code, text_at(finding, "finding_id"))) {
    const std::int64_t number = integer_at(line, "line");
    const auto lies_within = [&](const json::value& other, std::int64_t margin) {
      return number >= integer_at(other, "line") - margin &&
             number <= integer_at(other, "end_line") + margin;
    };
    const bool is_private = std::ranges::any_of(findings, [&](const json::value& other) {
      return is_a_credential(other) && text_at(other, "file") == text_at(finding, "file") &&
             lies_within(other, 0);
    });
    if (!is_private && lies_within(finding, lines_of_context)) lines.push_back(line);
  }
  return lines;
}

void print_findings_in_full(const json::array& findings) {
  const json::value code = code_of_findings(findings);
  for (const json::value& finding : findings) {
    print_headline(finding);
    print_place(location_of(finding),
                fmt::format("[{}] {}", text_at(finding, "finding_id"), grade_of(finding)));
    print_code(lines_to_show(code, finding, findings), integer_at(finding, "line"),
               integer_at(finding, "end_line"), standing_cell(finding).style);
    std::vector<std::vector<Cell>> steps;
    for (const json::value& step : array_at(finding, "steps")) {
      steps.push_back({{steps.empty() ? "Flow:" : "", Style::yellow},
                       {fmt::format("{}. {}", steps.size() + 1, location_of(step)), Style::cyan},
                       text_at(step, "note")});
    }
    print_table({}, steps);
    print_advice(finding);
    fmt::print("\n");
  }
}

std::vector<Cell> place_row(const json::value& finding) {
  std::vector<std::string> places;
  for (const json::value& step : array_at(finding, "steps")) places.push_back(location_of(step));
  const std::string trigger = text_at(finding, "trigger");
  return {"",
          text_at(finding, "finding_id"),
          {location_of(finding), Style::cyan},
          {trigger.empty() ? join(places, " -> ") : "Trigger: " + trigger, Style::dim}};
}

// Findings that differ only in their places.
using FindingKind = std::vector<const json::value*>;

std::vector<FindingKind> kinds_of(const json::array& findings) {
  std::vector<FindingKind> kinds;
  std::map<std::vector<std::string>, std::size_t> known;
  for (const json::value& finding : findings) {
    std::vector<std::string> shared;
    for (const char* key : {"standing", "severity", "rule", "cwe", "message", "fix_hint"})
      shared.push_back(text_at(finding, key));
    const auto kind = known.emplace(std::move(shared), kinds.size());
    if (kind.second) kinds.emplace_back();
    kinds[kind.first->second].push_back(&finding);
  }
  return kinds;
}

void print_kind(const FindingKind& kind, std::size_t most_places) {
  const json::value& first = *kind.front();
  print_headline(first);
  std::vector<std::vector<Cell>> rows;
  for (const json::value* finding : kind) {
    if (rows.size() < most_places) rows.push_back(place_row(*finding));
  }
  print_table({}, rows);
  const std::string rest =
      rows.size() == kind.size() ? "" : fmt::format("and {} more; ", kind.size() - rows.size());
  fmt::print("  {}\n", styled(fmt::format("{}{} in all, {}", rest, kind.size(), grade_of(first)),
                              Style::dim));
  print_advice(json::object{{"fix_hint", text_at(first, "fix_hint")}});
  fmt::print("\n");
}

// A pipe gets everything. A terminal gets the worst kinds, and a row for each of the others.
void print_findings_by_kind(const json::array& findings) {
  const bool is_terminal = output_screen().width > 0;
  std::vector<std::vector<Cell>> others;
  std::size_t count = 0;
  for (const FindingKind& kind : kinds_of(findings)) {
    const json::value& first = *kind.front();
    if (!is_terminal || ++count <= most_kinds_on_screen) {
      print_kind(kind, is_terminal ? most_places_on_screen : kind.size());
    } else {
      others.push_back({standing_cell(first),
                        std::to_string(kind.size()),
                        text_at(first, "rule"),
                        text_at(first, "finding_id"),
                        {location_of(first), Style::cyan}});
    }
  }
  if (!others.empty()) {
    print_table({"", "COUNT", "RULE", "FIRST", "PLACE"}, others, Overflow::shorten);
    fmt::print("\n");
  }
  if (is_terminal) print_paragraph({"For every place, pipe this command, as into `less`."});
}

void print_check_findings(const json::array& findings) {
  if (findings.empty()) return;
  findings.size() <= most_shown_in_full ? print_findings_in_full(findings)
                                        : print_findings_by_kind(findings);
  const auto blocking = std::ranges::count_if(
      findings, [](const json::value& finding) { return flag_at(finding, "blocks"); });
  print_paragraph({fmt::format("{} of {} would stop a push. `gatectl show ID` tells more of one.",
                               blocking, findings.size())});
}

void print_uncovered(const json::array& uncovered) {
  constexpr std::size_t most_files_listed = 10;
  if (uncovered.empty()) return;
  print_paragraph(
      {"No code scanner read these source files, so they were checked only for secrets."});
  for (const json::value& language : uncovered) {
    std::vector<std::string> files = texts_at(language, "files");
    if (const std::size_t count = files.size(); count > most_files_listed) {
      files.resize(most_files_listed);
      files.push_back(fmt::format("and {} more", count - most_files_listed));
    }
    print_paragraph({fmt::format("- {}: {}", text_at(language, "language"), join(files, ", "))}, 2);
  }
  print_paragraph({text_at(uncovered.front(), "remedy")});
}

}  // namespace

void print_check_text(const json::value& result) {
  print_check_findings(array_at(result, "findings"));
  for (const char* kind : {"failures", "partial"}) {
    for (const json::value& gap : array_at(result, kind)) {
      const std::string file = text_at(gap, "file");
      print_paragraph({{file.empty() ? "" : file + ":", Style::cyan},
                       {text_at(gap, "reason") + ":", Style::yellow},
                       text_at(gap, "detail")},
                      2);
    }
  }
  print_uncovered(array_at(result, "uncovered"));
  if (const auto missing = scanners_to_install(result); !missing.empty()) {
    fmt::print("Not installed, so not used: {}.\n", join(missing, ", "));
  }
  for (const auto& reason : result.at("skipped").as_object()) {
    fmt::print("Skipped {}: {}.\n", integer_at(reason.value(), ""),
               one_line(std::string(reason.key())));
  }
  for (const std::string& sentence : {review_sentence(result), team_cache_sentence(result)}) {
    if (!sentence.empty()) print_paragraph({sentence});
  }
  const std::string outcome = text_at(result, "outcome");
  fmt::print("{}: {} finding(s); {} scan(s) run, {} from the cache.\n",
             styled(outcome, is_one_of(outcome, {"pass", "advisory"}) ? Style::green : Style::red),
             array_at(result, "findings").size(), integer_at(result, "scanned"),
             integer_at(result, "cached"));
}

}  // namespace gated::ctl
