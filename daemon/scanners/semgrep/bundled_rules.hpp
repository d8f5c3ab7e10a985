#pragma once

#include <span>
#include <string>
#include <vector>

#include "support/embedded.hpp"
#include "support/json.hpp"

namespace gated::scanners {

// The rules of a pack's .yaml files, in order, with each `use: NAME` replaced by the part of that
// name. In a list, a part that is a list is spliced in. A file sees the parts under its own
// `shared:` and under that of the shared.yaml in its folder.
// Throws Error("semgrep_bad_rules"), naming the file and the cause.
json::array expand_rules(std::span<const EmbeddedFile> files);

// The same for the pack that is built into the program.
json::array bundled_rules();

// One language's folder of that pack.
struct RuleFolder {
  json::object parts;  // those of shared.yaml
  json::array rules;
};
RuleFolder bundled_folder(std::string_view name);

// A folder's rules without their patterns, which are nearly all of their size.
struct FolderIndex {
  std::string_view name;
  json::array rules;
  std::string digest;  // of the patterns too
};
std::vector<FolderIndex> bundled_index();

}  // namespace gated::scanners
