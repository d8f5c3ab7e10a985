#include "policy/floor_settings.hpp"

#include <fmt/format.h>

#include "policy/tree.hpp"
#include "support/error.hpp"

namespace gated::policy {

std::optional<std::string> read_floor_file(const fs::path& file, Watch& watch) {
  // The folder tells of a file that appears, even of one that this user may not look at.
  const bool is_seen = stamp_of(file).exists();
  watch.add(is_seen ? file : file.parent_path());
  std::error_code error;
  if (fs::symlink_status(file, error).type() == fs::file_type::not_found) return std::nullopt;
  if (!is_seen) watch.add(file);
  std::optional<std::string> text = read_file(file, policy_file_limit + 1);
  if (!text || text->size() > policy_file_limit) {
    throw Error("bad_settings", file.string() + " is not a readable file, or is too large");
  }
  return text;
}

void read_floor_table(Section& root, const ScannerTables& tables, Floor* floor,
                      Settings& settings) {
  std::vector<std::string> leaves;
  for (const std::string_view word : {leave::ignore, leave::drop_bundled_rules, leave::scanner_off,
                                      leave::allow_on_error, leave::dismiss}) {
    leaves.emplace_back(word);
  }
  // These keys belong to their file, so they stay out of the journal of layered values.
  Section section = root.table("floor").unlisted();
  std::vector<std::string> allowed = section.choices("allow", leaves);
  std::vector<std::string> required = section.choices("require", scanners_with_programs(tables));
  const bool local_waivers = section.flag("local_waivers", true);
  section.reject_unknown_keys();
  if (floor == nullptr) {
    if (!root.has("floor")) return;
    section.fail("", fmt::format("belongs in {}, or in the file that {} names",
                                 system_floor_file.string(), floor_variable));
  }

  for (const std::string& word : allowed) {
    if (const auto objection = objection_to(root.floors(), word))
      section.overrule("allow", *objection);
  }
  if (settings.local_waivers && !local_waivers) {
    settings.local_waivers = false;
    settings.local_waivers_source = section.place("local_waivers");
  } else if (!settings.local_waivers && local_waivers && section.has("local_waivers")) {
    section.overrule("local_waivers",
                     {settings.local_waivers_source, "the floor sets `floor.local_waivers`"});
  }
  settings.scan.required.insert(required.begin(), required.end());
  floor->allowed = std::move(allowed);
  floor->required = std::move(required);
  floor->local_waivers = local_waivers;
}

}  // namespace gated::policy
