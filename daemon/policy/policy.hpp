#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/document.hpp"
#include "policy/floor.hpp"
#include "policy/policy_files.hpp"
#include "policy/settings.hpp"
#include "policy/waiver_file.hpp"
#include "support/glob.hpp"

namespace gated::policy {

// For `lists_as_ignored`, where the commit that brought a secret is not known.
inline constexpr std::string_view any_commit = "*";

// The settings in force for one repository and caller. Immutable.
struct Policy {
  Settings settings;
  // Set if a file or variable is invalid, naming the place and the choices. A push is then
  // inconclusive; other work goes on under the layers that could be read.
  std::optional<std::string> error;
  // Entries that are left out until a person approves them, in words.
  std::vector<std::string> withheld;
  Floors floors;
  std::vector<Overruled> overruled;
  std::vector<Value> values;  // each setting, by dotted key, with its source
  PolicyFilesPtr in_force = std::make_shared<PolicyFiles>();  // the repository's part
  PolicyFilesPtr published = in_force;                        // what the default branch has
  bool trusted = false;      // whether a person approved all of the repository's part
  bool was_trusted = false;  // or any version of it, whose unchanged entries then still count
  PathPatterns ignored;      // by `push.ignore`
  // What the scanners' ignore files list, by scanner.
  std::map<std::string, PathPatterns> ignored_paths;
  std::map<std::string, std::string> ignored_secrets;
  std::vector<SharedWaiver> waivers;  // expired ones too

  // Whether `push.ignore`, or a scanner's ignore file, takes a path away from that scanner.
  bool exempts(const std::string& scanner, std::string_view path) const;
  // Whether an ignore file lists a secret finding that was seen in `commit`.
  bool lists_as_ignored(const Finding& finding, std::string_view commit) const;
  // Whether a finding's severity and confidence reach the threshold.
  bool is_severe(const Finding& finding) const;
  // Where to write the audit log now. Nothing if it is off, or if a link that the repository
  // holds would lead the write elsewhere.
  std::optional<fs::path> log_file(const fs::path& root) const;
};
using PolicyPtr = std::shared_ptr<const Policy>;

}  // namespace gated::policy
