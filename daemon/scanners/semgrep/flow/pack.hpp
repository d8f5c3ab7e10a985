#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/finding.hpp"
#include "scanners/semgrep/flow/outline.hpp"

namespace gated::scanners::flow {

// A bundled rule that is marked `linked`.
struct LinkedRule {
  std::string json;
  Finding finding;  // all that its findings have in common
};

// What flows need from one language's rules and from config/flows/. JSON is kept as text,
// which takes a fraction of the memory.
struct Pack {
  std::map<std::string, LinkedRule> rules;  // by id
  std::string text_rule;                    // follows request data through calls that pass text on
  std::map<std::string, std::string> patterns;  // by name
  Signs signs;
  std::string digest;
};

// Each is read on first use.
const Pack& pack_of(Language language);

}  // namespace gated::scanners::flow
