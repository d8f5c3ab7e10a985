#include "policy/scanner_choice.hpp"

#include "support/text.hpp"

namespace gated::policy {
namespace {

std::string read_choice(Section& push, const ScannerTables& tables, const std::string& before) {
  const std::string word = push.choice("scanner", scanner_choices(tables), "auto");
  if (!push.has("scanner")) return before;
  for (const ScannerTable& table : tables) {
    if (table.selectable && is_one_of(word, {table.name, table.program})) return table.name;
  }
  return "";
}

// The program that bills, if `asked` would run one that `before` leaves out.
std::string newly_billed(const ScannerTables& tables, const std::string& before,
                         const std::string& asked) {
  for (const ScannerTable& table : tables) {
    const auto runs = [&](const std::string& choice) {
      return is_one_of(choice, {"", table.name});
    };
    if (table.selectable && table.bills && runs(asked) && !runs(before)) return table.program;
  }
  return "";
}

}  // namespace

void read_scanner_choice(Section& push, const Layer& layer, const ScannerTables& tables,
                         ScanSettings& scan) {
  Section::Reading trial;
  Section asked_for = push.with(trial);
  const std::string asked = read_choice(asked_for, tables, scan.choice);
  // Unless a floor names it, users may spare themselves a scanner that uploads and bills.
  std::vector<std::string> spared;
  for (const ScannerTable& table : tables) {
    if (table.bills && layer.is_users) spared.push_back(table.name);
  }
  const auto objection = asked == scan.choice
                             ? std::nullopt
                             : objection_to_choice(push.floors(), tables, asked, spared);
  const std::string billed = newly_billed(tables, scan.choice, asked);
  if (objection) {
    push.overrule("scanner", *objection);
    // To name a scanner also requires it, and that half tightens.
    if (scan.choice.empty()) scan.required.insert(asked);
  } else if (layer.trusted || billed.empty()) {
    scan.choice = read_choice(push, tables, scan.choice);
  } else {
    push.withhold("scanner", "turns on " + billed + ", which uploads code and bills tokens");
  }
}

}  // namespace gated::policy
