#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/scanner_settings.hpp"
#include "policy/tree.hpp"
#include "support/glob.hpp"

namespace gated::policy {

inline const std::string settings_file = ".gated.toml";

// One version of a repository's policy: its settings, and its ignore, rule and config files.
struct PolicyFiles {
  enum class Origin { none, working_copy, commit, last_approved };

  Origin origin = Origin::none;
  std::string commit;
  std::string revision;  // the commit's name, such as origin/main
  // By path, as plain_text gives them, so that a checkout's line ends make no difference.
  std::map<std::string, std::string> contents;
  std::map<std::string, std::string> links;   // the targets of those that are links
  std::vector<std::string> rule_paths;        // the files and folders that lists of rules name
  std::optional<std::string> problem;         // why a file could not be read
  ConfigGlobs users_globs;                    // the user's own, which these were read with
  std::vector<PathPatterns> config_patterns;  // those, and the ones that the settings here add

  std::string digest() const;
  // Empty if there is no such file.
  std::string_view content_of(const std::string& path) const;
  // How to name one of these files to a person.
  std::string label(const std::string& path) const;
  // Whether a [[sarif]] entry names a file at this path among its `config_files`.
  bool is_config(const std::string& path) const;
  // Whether a file at this path is, or would be, one of them.
  bool covers(const std::string& path, const ScannerTables& tables) const;
};
using PolicyFilesPtr = std::shared_ptr<const PolicyFiles>;

// Nested ignore and config files are looked for among `known_paths`.
PolicyFiles read_policy_files(Tree& tree, const std::vector<std::string>& known_paths,
                              const ScannerTables& tables, const ConfigGlobs& users_globs);
PolicyFiles read_policy_files(const git::Repository& repository, const std::string& commit,
                              const std::string& revision, const ScannerTables& tables,
                              const ConfigGlobs& users_globs);

// Those of a repository that has none.
PolicyFiles no_policy_files(const ConfigGlobs& users_globs);

}  // namespace gated::policy
