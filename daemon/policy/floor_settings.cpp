#include "policy/floor_settings.hpp"

#include <fmt/format.h>

#include "policy/tree.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

std::vector<RuleSource> rules_kept_by(const Floor& floor, const std::string& scanner,
                                      const std::string& key) {
  std::vector<RuleSource> kept =
      std::get<RuleList>(floor.scan.scanners.at(scanner).at(key)).sources;
  if (floor.sets(scanner + "." + key)) return kept;
  std::erase_if(kept, [&](const RuleSource& source) {
    return source.kind != RuleSource::Kind::bundled || floor.allows(leave::drop_bundled_rules);
  });
  return kept;
}

}  // namespace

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
                                      leave::allow_on_error, leave::dismiss, leave::team_cache}) {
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

std::vector<std::string> keep_floors_rules(Section& section, const std::string& scanner,
                                           const std::string& key, RuleList& rules) {
  std::vector<std::string> restored;
  for (std::size_t left = section.floors().size(); left > 0; --left) {
    const Floor& floor = section.floors()[left - 1];
    const std::vector<RuleSource> kept = rules_kept_by(floor, scanner, key);
    std::vector<std::string> missing;
    for (const RuleSource& source : kept) {
      const auto is_it = [&](const RuleSource& other) {
        return other.kind == source.kind && other.name == source.name;
      };
      if (std::erase_if(rules.sources, is_it) == 0) missing.push_back(source.name);
    }
    rules.sources.insert(rules.sources.begin(), kept.begin(), kept.end());
    if (missing.empty()) continue;
    section.overrule(key, {floor.place_of(fmt::format("{}.{}", scanner, key)),
                           "the floor keeps " + safe_detail(join(missing, ", "))});
    restored.insert(restored.begin(), missing.begin(), missing.end());
  }
  return restored;
}

}  // namespace gated::policy
