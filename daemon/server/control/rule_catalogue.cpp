#include "server/control/rule_catalogue.hpp"

#include <algorithm>
#include <map>

#include "scanners/semgrep/bundled_rules.hpp"
#include "scanners/semgrep/output.hpp"
#include "secrets/redact.hpp"
#include "secrets/rules.hpp"
#include "secrets/scanner.hpp"

namespace gated::server {
namespace {

constexpr std::size_t longest_rule_text = 2000;

json::object catalogue_entry(const Finding& finding, std::string_view source,
                             const policy::Policy& policy) {
  return {{"id", finding.rule},
          {"source", source},
          {"in_use", true},
          {"kind", name_of(finding.kind)},
          {"severity", name_of(finding.severity)},
          {"low_confidence", finding.low_confidence},
          {"blocks", policy.is_severe(finding)},
          {"cwe", finding.cwe},
          {"message", safe_detail(finding.message, longest_rule_text)},
          {"fix_hint", safe_detail(finding.fix_hint, longest_rule_text)},
          {"follows_flows", false},
          {"languages", json::array()},
          {"only_in", json::array()},
          {"not_in", json::array()}};
}

// Less the patterns that were added for a snapshot's sake.
json::array written_paths(const json::value& definition, std::string_view place) {
  std::vector<std::string> patterns = texts_at(definition, place);
  std::erase_if(patterns, scanners::is_added_path);
  return json_texts(patterns);
}

// `folder` is a bundled rule's, which says more than `yaml` or `generic` does.
json::object semgrep_entry(const json::value& definition, std::string_view source,
                           std::string_view folder, const policy::Policy& policy) {
  Finding finding = scanners::finding_of_rule(definition);
  finding.rule = text_at(definition, "id");
  json::object entry = catalogue_entry(finding, source, policy);
  std::vector<std::string> languages = texts_at(definition, "languages");
  if (!folder.empty() && std::ranges::find(languages, folder) == languages.end())
    languages.emplace(languages.begin(), folder);
  entry["languages"] = json_texts(languages);
  entry["follows_flows"] = !folder.empty() && flag_at(definition, "metadata.linked");
  entry["only_in"] = written_paths(definition, "paths.include");
  entry["not_in"] = written_paths(definition, "paths.exclude");
  return entry;
}

}  // namespace

json::array rule_catalogue(const scanners::LoadedRules& loaded, const policy::Policy& policy) {
  std::map<std::string_view, json::array> bundled;
  for (scanners::FolderIndex& folder : scanners::bundled_index())
    bundled[folder.name] = std::move(folder.rules);
  json::array entries;
  for (const scanners::Rule& rule : loaded.set.rules()) {
    json::value definition = rule.folder.empty() ? parse_json(rule.json).value_or(json::object())
                                                 : bundled[rule.folder].at(rule.place_in_folder);
    definition.as_object()["id"] = rule.id;
    entries.push_back(semgrep_entry(definition, rule.source, rule.folder, policy));
  }
  for (const Finding& rule : builtin_rules())
    entries.push_back(catalogue_entry(rule, builtin_scanner, policy));
  if (loaded.has_bundled) return entries;
  for (const auto& folder : bundled) {
    for (const json::value& definition : folder.second) {
      json::object entry = semgrep_entry(definition, "bundled", folder.first, policy);
      entry["in_use"] = entry["blocks"] = false;
      entries.push_back(std::move(entry));
    }
  }
  return entries;
}

}  // namespace gated::server
