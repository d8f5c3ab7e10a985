#include "ctl/rule_selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "ctl/suggestion.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

std::string language_called(const std::string& name) {
  static const std::map<std::string, std::string> other_names = {
      {"py", "python"}, {"js", "javascript"}, {"ts", "typescript"}, {"golang", "go"},
      {"c#", "csharp"}, {"c++", "cpp"},       {"sh", "bash"},       {"hcl", "terraform"}};
  const auto other = other_names.find(lowercase(name));
  return other == other_names.end() ? lowercase(name) : other->second;
}

bool reads_language(const json::value& rule, const std::string& language) {
  return std::ranges::count(texts_at(rule, "languages"), language, language_called) > 0;
}

bool has_words(const json::value& rule, const std::vector<std::string>& words) {
  const std::string cwe = lowercase(text_at(rule, "cwe"));
  const std::string text = lowercase(text_at(rule, "id") + " " + text_at(rule, "message"));
  return std::ranges::all_of(words, [&](const std::string& given) {
    const std::string word = lowercase(given);
    return contains(text, word) || cwe == word || cwe == "cwe-" + word;
  });
}

void require_listed(std::string_view option, const std::string& given,
                    const std::set<std::string>& known) {
  if (given.empty() || known.contains(given)) return;
  const std::vector<std::string> choices(known.begin(), known.end());
  throw Error("usage", fmt::format("`{}` is not a choice of {}, which here takes {}{}",
                                   one_line(given), option, one_line(join(choices, ", ")),
                                   did_you_mean(near_misses(given, choices))));
}

// People leave out an id's language, or its pack's long path.
std::vector<std::string> rules_near(const json::array& rules, const std::string& typed) {
  std::vector<std::string> ids;
  std::map<std::string, std::vector<std::string>> by_name;
  for (const json::value& rule : rules) {
    const std::string& id = ids.emplace_back(text_at(rule, "id"));
    by_name[id.substr((contains(id, ".") ? id.rfind('.') : id.find('-')) + 1)].push_back(id);
  }
  if (by_name.contains(typed)) return by_name[typed];
  if (std::vector<std::string> near = near_misses(typed, ids); !near.empty()) return near;
  std::vector<std::string> names;
  names.reserve(by_name.size());
  for (const auto& entry : by_name) names.push_back(entry.first);
  const std::vector<std::string> near = near_misses(typed, names);
  return near.empty() ? near : by_name[near.front()];
}

}  // namespace

json::array select_rules(const json::value& listing, const RuleFilter& filter) {
  const std::string language = language_called(filter.language);
  std::set<std::string> languages;
  std::set<std::string> sources;
  for (const json::value& source : array_at(listing, "sources"))
    sources.insert(text_at(source, "name"));
  json::array selected;
  for (const json::value& rule : array_at(listing, "rules")) {
    sources.insert(text_at(rule, "source"));
    for (const std::string& name : texts_at(rule, "languages"))
      languages.insert(language_called(name));
    if (flag_at(rule, "in_use") && (flag_at(rule, "blocks") || !filter.only_blocking) &&
        (language.empty() || reads_language(rule, language)) &&
        (filter.source.empty() || text_at(rule, "source") == filter.source) &&
        has_words(rule, filter.words)) {
      selected.push_back(rule);
    }
  }
  require_listed("--language", language, languages);
  require_listed("--source", filter.source, sources);
  return selected;
}

const json::value& require_rule(const json::value& listing, const std::string& id) {
  const json::array& rules = array_at(listing, "rules");
  for (const json::value& rule : rules) {
    if (text_at(rule, "id") == id) return rule;
  }
  throw Error("no_such_rule",
              fmt::format("there is no rule `{}`{}\n`gatectl rules list` names semgrep's rules and "
                          "the built-in ones for secrets.",
                          one_line(id), did_you_mean(rules_near(rules, id))));
}

}  // namespace gated::ctl
