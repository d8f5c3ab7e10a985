#include "ctl/advisories_view.hpp"

#include <fmt/format.h>

#include "core/package.hpp"
#include "ctl/terminal.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

std::string age_text(std::int64_t days) {
  return days == 0 ? "today" : fmt::format("{} day{} ago", days, days == 1 ? "" : "s");
}

std::vector<Cell> index_row(const json::value& index) {
  const std::string problem = text_at(index, "problem");
  if (!problem.empty())
    return {text_at(index, "name"), "", "", "", {"cannot be read: " + problem, Style::red}};
  return {text_at(index, "name"),
          std::to_string(integer_at(index, "records")),
          std::to_string(integer_at(index, "malicious")),
          text_at(index, "newest"),
          {age_text(integer_at(index, "days_old")),
           flag_at(index, "stale") ? Style::yellow : Style::plain}};
}

}  // namespace

void print_advisories(const json::value& status) {
  const json::value* changes = find_at(status, "changes");
  std::vector<std::vector<Cell>> rows;
  for (const std::string_view name : ecosystems) {
    std::vector<Cell> row = {std::string(name), {"none", Style::dim}, "", "", ""};
    for (const json::value& index : array_at(status, "ecosystems")) {
      if (text_at(index, "name") == name) row = index_row(index);
    }
    if (changes != nullptr) {
      const json::value* change = changes->as_object().if_contains(name);
      if (change == nullptr) continue;
      row.emplace_back(replace_all(text_at(*change, ""), "_", " "));
    }
    rows.push_back(std::move(row));
  }
  std::vector<std::string> headings = {"ECOSYSTEM", "RECORDS", "MALICIOUS", "NEWEST", "UPDATED"};
  if (changes != nullptr) headings.emplace_back("RESULT");
  print_table(headings, rows);
  const AdvisoriesSummary summary = summarise_advisories(array_at(status, "ecosystems"));
  if (summary.state != AdvisoriesSummary::State::fresh)
    fmt::print("\nAdvisories: {}. Run `gatectl advisories update`.\n", one_line(summary.text));
}

AdvisoriesSummary summarise_advisories(const json::array& indexes) {
  using State = AdvisoriesSummary::State;
  std::vector<std::string> names;
  std::vector<std::string> faults;
  std::int64_t records = 0;
  std::int64_t days = 0;
  for (const json::value& index : indexes) {
    const std::string& name = names.emplace_back(text_at(index, "name"));
    records += integer_at(index, "records");
    days = std::max(days, integer_at(index, "days_old"));
    if (!text_at(index, "problem").empty()) faults.push_back(name + " cannot be read");
    if (flag_at(index, "stale"))
      faults.push_back(fmt::format("{} is {} days old", name, integer_at(index, "days_old")));
  }
  if (names.empty()) return {State::none, "none yet, so dependencies are not examined"};
  if (!faults.empty()) return {State::needs_update, join(faults, "; ")};
  return {State::fresh,
          fmt::format("{} for {}, updated {}", records, join(names, ", "), age_text(days))};
}

}  // namespace gated::ctl
