#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/policy_files.hpp"
#include "policy/scanner_settings.hpp"

namespace gated::policy {

// Whether a file in a folder of rules holds rules, rather than samples for them.
bool is_rule_file_name(std::string_view path);

// Whether an entry of a list of rules is a path, rather than the bundled pack or a registry name.
bool is_rule_path(std::string_view entry);

// Such an entry's path from the repository's root, unless it is no path or lies outside.
std::optional<std::string> rule_path_in_repository(std::string_view entry);

RuleSource named_rules(const std::string& entry);

// These two give nothing if the path holds no rule file.
std::vector<RuleSource> rules_among(const PolicyFiles& files, const std::string& path);
std::vector<RuleSource> rules_on_disk(const fs::path& path, Watch& watch);

}  // namespace gated::policy
