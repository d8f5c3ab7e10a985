#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "scanners/semgrep/languages.hpp"
#include "scanners/semgrep/quiet_files.hpp"
#include "support/glob.hpp"
#include "support/json.hpp"

namespace gated::scanners {

// Whether a rule reads a file. Where a rule's `paths` may decide, semgrep has the last word.
enum class Reach { no, maybe, surely };

struct Rule {
  std::string id;
  std::string source;  // `bundled`, or the name of its file or pack
  std::string json;
  // A bundled rule has no JSON. It is expanded for each scan, which keeps the daemon small.
  std::string_view folder;
  std::size_t place_in_folder = 0;
  // The message before semgrep fills in source text, if that text is likely to be a secret.
  std::string discreet_message;
  Languages languages = 0;
  bool reads_any_file = false;
  bool is_certain = true;  // its languages and `paths` are understood
  // Each matches at least what semgrep's would.
  PathPatterns include;
  PathPatterns exclude;

  Reach reach(std::string_view path, Languages of_file) const;
};

// Whether gated added this pattern to a rule's `paths`, for the places that files get in a
// snapshot.
bool is_added_path(std::string_view pattern);

// Semgrep rules from any number of files, ready to be handed on by language as JSON.
class RuleSet {
 public:
  // Adds a YAML or JSON rule file. Throws Error `semgrep_bad_rules`, which names it.
  void add(std::string_view name, std::string_view text);
  void add_rule(std::string_view name, json::value rule);
  void add_bundled();

  const std::vector<Rule>& rules() const { return rules_; }
  const Rule* find(const std::string& id) const;
  const std::string& digest() const { return digest_; }

  Reach reach(std::string_view path, Languages of_file) const;
  // The same, for a file that may turn out to be in any of the languages.
  bool may_reach(Languages any_of) const { return (languages_ & any_of) != 0; }

  // A rule file with the rules that those files need, and `extra_rule`.
  std::string config_for(const std::vector<ShownFile>& files, std::string_view extra_rule) const;

 private:
  std::vector<Rule> rules_;
  std::map<std::string, std::size_t> by_id_;
  std::set<std::string> seen_;
  std::string digest_;
  Languages languages_ = 0;
  Languages unconditional_ = 0;  // those with a rule that has no `paths`
};

}  // namespace gated::scanners
