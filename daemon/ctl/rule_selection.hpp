#pragma once

#include <string>
#include <vector>

#include "support/json.hpp"

// Picks rules from the daemon's listing. A name that it lacks throws, with a suggestion.
namespace gated::ctl {

struct RuleFilter {
  std::vector<std::string> words;
  std::string language;
  std::string source;
  bool only_blocking = false;
};

// Of the rules in use.
json::array select_rules(const json::value& listing, const RuleFilter& filter);

// In use or not, since an old finding may name it.
const json::value& require_rule(const json::value& listing, const std::string& id);

}  // namespace gated::ctl
