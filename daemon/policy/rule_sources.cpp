#include "policy/rule_sources.hpp"

#include "policy/section.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

RuleSource rule_file(std::string name, const std::string& content) {
  return {RuleSource::Kind::file, std::move(name), content, sha256(content)};
}

bool has_rule_extension(std::string_view path) {
  return path.ends_with(".yaml") || path.ends_with(".yml");
}

}  // namespace

bool is_rule_file_name(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return has_rule_extension(name) && !contains(name, ".test.") && !contains(name, ".fixed.") &&
         (!name.starts_with('.') || name.starts_with(".semgrep"));
}

bool is_rule_path(std::string_view entry) {
  const bool in_registry = is_one_of(entry.substr(0, 2), {"p/", "r/", "s/"}) &&
                           !has_rule_extension(entry) && !contains(entry, "..");
  return lowercase(entry) != "bundled" && !in_registry;
}

std::optional<std::string> rule_path_in_repository(std::string_view entry) {
  if (!is_rule_path(entry) || leads_outside(entry) || passes_through_git_folder(entry)) {
    return std::nullopt;
  }
  std::string path = fs::path(entry).lexically_normal().string();
  if (path.ends_with('/')) path.pop_back();
  return path == "." ? "" : path;
}

RuleSource named_rules(const std::string& entry) {
  if (lowercase(entry) == "bundled") return {};
  return {RuleSource::Kind::registry, entry};
}

std::vector<RuleSource> rules_among(const PolicyFiles& files, const std::string& path) {
  std::vector<RuleSource> sources;
  for (const auto& [name, content] : files.contents) {
    if (name == path || (is_in_folder(name, path) && is_rule_file_name(name))) {
      sources.push_back(rule_file(name, content));
    }
  }
  return sources;
}

std::vector<RuleSource> rules_on_disk(const fs::path& path, Watch& watch) {
  std::vector<fs::path> files;
  for (const std::string& name : files_below(path, watch)) {
    if (is_rule_file_name(name)) files.push_back(path / name);
  }
  std::error_code error;
  if (fs::is_regular_file(path, error)) files.push_back(path);

  std::vector<RuleSource> sources;
  for (const fs::path& file : files) {
    if (file != path) watch.add(file);
    const auto content = read_file(file, policy_file_limit + 1);
    if (!content || content->size() > policy_file_limit) {
      throw Error("bad_settings", "the rule file " + file.string() + " is unreadable or too large");
    }
    sources.push_back(rule_file(file.string(), plain_text(*content)));
  }
  return sources;
}

}  // namespace gated::policy
