#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/scanner_settings.hpp"
#include "policy/tree.hpp"

namespace gated::policy {

inline const std::string settings_file = ".gated.toml";

// One version of a repository's policy: its settings, ignore files and rule files.
struct PolicyFiles {
  enum class Origin { none, working_copy, commit, last_approved };

  Origin origin = Origin::none;
  std::string commit;
  std::string revision;  // the commit's name, such as origin/main
  // By path, as plain_text gives them, so that a checkout's line ends make no difference.
  std::map<std::string, std::string> contents;
  std::map<std::string, std::string> links;  // the targets of those that are links
  std::vector<std::string> rule_paths;       // the files and folders that lists of rules name
  std::optional<std::string> problem;        // why a file could not be read

  std::string digest() const;
  // Empty if there is no such file.
  std::string_view content_of(const std::string& path) const;
  // How to name one of these files to a person.
  std::string label(const std::string& path) const;
  // Whether a file at this path is, or would be, one of them.
  bool covers(const std::string& path, const ScannerTables& tables) const;
};
using PolicyFilesPtr = std::shared_ptr<const PolicyFiles>;

// Nested ignore files are looked for among `known_paths`.
PolicyFiles read_policy_files(Tree& tree, const std::vector<std::string>& known_paths,
                              const ScannerTables& tables);
PolicyFiles read_policy_files(const git::Repository& repository, const std::string& commit,
                              const std::string& revision, const ScannerTables& tables);

}  // namespace gated::policy
