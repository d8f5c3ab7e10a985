#pragma once

#include "policy/section.hpp"
#include "policy/settings.hpp"
#include "support/files.hpp"

namespace gated::policy {

inline const fs::path system_floor_file = "/etc/gated/policy.toml";
inline constexpr std::string_view floor_variable = "GATED_ORG_POLICY";

// A floor's text, or nothing if surely no file is there. Throws Error `bad_settings` if it cannot
// be read. While all is well, `watch` gains one path.
std::optional<std::string> read_floor_file(const fs::path& file, Watch& watch);

// Reads [floor], which is a mistake in a layer that is no floor. `floor` is null for those.
void read_floor_table(Section& root, const ScannerTables& tables, Floor* floor, Settings& settings);

// Puts the floors' rules first, where no rule of a later layer can take their ids. Returns the
// names of those that were missing.
std::vector<std::string> keep_floors_rules(Section& section, const std::string& scanner,
                                           const std::string& key, RuleList& rules);

}  // namespace gated::policy
