#include "scanners/semgrep/rule_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "scan/snapshot_names.hpp"
#include "scanners/semgrep/bundled_rules.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace gated::scanners {
namespace {

[[noreturn]] void refuse_rules(std::string_view name, std::string_view why) {
  throw Error("semgrep_bad_rules", fmt::format("the rules in {} cannot be used: {}", name, why));
}

// Reads `paths.include` or `paths.exclude`, and makes it hold for the places that files get in a
// snapshot: with an added ending, or below a spare folder.
PathPatterns adopt_paths(json::value& rule, std::string_view key, bool& is_certain) {
  const std::string place = fmt::format("paths.{}", key);
  const std::vector<std::string> given = texts_at(rule, place);
  if (given.empty()) {
    is_certain = is_certain && find_at(rule, place) == nullptr;
    return {};
  }
  std::vector<std::string> patterns = given;
  for (const std::string& pattern : given) {
    if (pattern.find_first_of("{}!\\#") != pattern.npos || contains(pattern, "./"))
      is_certain = false;
    if (pattern.ends_with('/') || pattern.ends_with('*')) continue;
    patterns.push_back(fmt::format("{}{}.*", pattern, added_ending_mark));
  }
  json::array& list = rule.at("paths").at(key).as_array() = json_texts(patterns);
  std::vector<std::string> floating;
  for (const std::string& pattern : patterns) {
    const std::string relative = pattern.substr(pattern.starts_with('/') ? 1 : 0);
    if (pattern.find('/') < pattern.size() - 1) {
      list.emplace_back(fmt::format("/{}/{}", scan::SnapshotNames::spare_folders, relative));
    }
    floating.push_back("**/" + relative);
  }
  return PathPatterns(floating);
}

bool is_about_secrets(const json::value& rule) {
  const json::value* cwe = find_at(rule, "metadata.cwe");
  const std::string text = lowercase(text_at(rule, "id") + " " + text_at(rule, "message") + " " +
                                     (cwe != nullptr ? to_json(*cwe) : ""));
  const std::initializer_list<std::string_view> signs = {
      "secret",  "passw",    "passphrase", "credential", "token",   "key",
      "hardcod", "hard-cod", "cwe-798",    "cwe-259",    "cwe-321", "cwe-522"};
  return std::ranges::any_of(signs, [&](std::string_view sign) { return contains(text, sign); });
}

}  // namespace

bool is_added_path(std::string_view pattern) {
  return pattern.ends_with(fmt::format("{}.*", added_ending_mark)) ||
         pattern.starts_with(fmt::format("/{}/", scan::SnapshotNames::spare_folders));
}

Reach Rule::reach(std::string_view path, Languages of_file) const {
  if (!reads_any_file && (languages & of_file) == 0) return Reach::no;
  if (!is_certain) return Reach::maybe;
  if (!include.empty()) return include.matches(path) ? Reach::maybe : Reach::no;
  return !exclude.empty() && exclude.matches(path) ? Reach::maybe : Reach::surely;
}

void RuleSet::add(std::string_view name, std::string_view text) {
  std::string problem;
  std::optional<json::value> file = parse_json(text);
  if (!file) file = parse_yaml(text, &problem);
  if (!file) refuse_rules(name, problem);
  const json::value* rules = find_at(*file, "rules");
  if (rules == nullptr || !rules->is_array()) refuse_rules(name, "there is no `rules` list");
  for (json::value& rule : file->at("rules").as_array()) add_rule(name, std::move(rule));
}

void RuleSet::add_rule(std::string_view name, json::value source) {
  const std::string id = text_at(source, "id");
  if (id.empty()) refuse_rules(name, "a rule has no id");
  const std::string whole = to_json(source);
  if (is_one_of(text_at(source, "mode"), {"join", "extract", "step"}) ||
      contains(whole, "\"r2c-internal-project-depends-on\":")) {
    refuse_rules(name, id + " works across files, and gated scans each file by itself");
  }
  const std::vector<std::string> languages = texts_at(source, "languages");
  if (languages.empty()) refuse_rules(name, id + " has no list of languages");
  if (!seen_.insert(sha256(whole)).second) return;
  digest_ = digest_of({digest_, whole});

  Rule rule{.id = id, .source = std::string(name)};
  // Semgrep may drop one of two rules with the same id.
  for (int copy = 2; by_id_.contains(rule.id); ++copy) rule.id = fmt::format("{}-{}", id, copy);
  source.as_object()["id"] = rule.id;
  for (const std::string& language : languages) {
    const std::optional<Languages> known = languages_named(language);
    rule.languages |= known.value_or(0);
    rule.reads_any_file = rule.reads_any_file || known.value_or(0) == 0;
    rule.is_certain = rule.is_certain && known;
  }
  rule.include = adopt_paths(source, "include", rule.is_certain);
  rule.exclude = adopt_paths(source, "exclude", rule.is_certain);
  if (is_about_secrets(source)) rule.discreet_message = text_at(source, "message");
  rule.json = json::serialize(source);

  languages_ |= rule.languages;
  if (rule.is_certain && rule.include.empty() && rule.exclude.empty()) {
    unconditional_ |= rule.languages;
  }
  by_id_[rule.id] = rules_.size();
  rules_.push_back(std::move(rule));
}

void RuleSet::add_bundled() {
  for (FolderIndex& folder : bundled_index()) {
    digest_ = digest_of({digest_, folder.digest});
    for (std::size_t place = 0; place < folder.rules.size(); ++place) {
      const std::size_t count = rules_.size();
      add_rule("bundled", std::move(folder.rules[place]));
      if (rules_.size() == count) continue;
      rules_.back().json = std::string();
      rules_.back().folder = folder.name;
      rules_.back().place_in_folder = place;
    }
  }
}

const Rule* RuleSet::find(const std::string& id) const {
  const auto known = by_id_.find(id);
  return known == by_id_.end() ? nullptr : &rules_[known->second];
}

Reach RuleSet::reach(std::string_view path, Languages of_file) const {
  if ((unconditional_ & of_file) != 0) return Reach::surely;
  Reach furthest = Reach::no;
  for (const Rule& rule : rules_) {
    furthest = std::max(furthest, rule.reach(path, of_file));
    if (furthest == Reach::surely) break;
  }
  return furthest;
}

std::string RuleSet::config_for(const std::vector<ShownFile>& files,
                                std::string_view extra_rule) const {
  std::string config = R"({"rules":[)";
  std::map<std::string_view, std::vector<const Rule*>> bundled;  // by folder
  for (const Rule& rule : rules_) {
    const auto reads = [&](const ShownFile& file) {
      return rule.reach(file.dialect.path, file.dialect.languages) != Reach::no;
    };
    if (std::ranges::none_of(files, reads)) continue;
    if (rule.folder.empty()) {
      config += rule.json + ",";
    } else {
      bundled[rule.folder].push_back(&rule);
    }
  }
  for (const auto& [name, rules] : bundled) {
    RuleFolder folder = bundled_folder(name);
    const QuietFiles quiet(folder.parts, files, rules.front()->languages);
    for (const Rule* rule : rules) {
      json::value& source = folder.rules.at(rule->place_in_folder);
      source.at("id") = rule->id;
      bool is_certain = true;
      for (const std::string_view key : {"include", "exclude"})
        adopt_paths(source, key, is_certain);
      if (quiet.narrow(source)) config += json::serialize(source) + ",";
    }
  }
  return config.append(extra_rule).append("]}");
}

}  // namespace gated::scanners
