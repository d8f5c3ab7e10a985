#pragma once

#include <functional>
#include <string>
#include <vector>

#include "policy/entries.hpp"
#include "policy/policy.hpp"
#include "policy/section.hpp"

namespace gated::policy {

// Builds a policy from its layers, in the order of these functions. A table with a mistake is left
// out and becomes the policy's error; the other tables still count.
class SettingsReader {
 public:
  // Each file that is read from disk is added to `watch`.
  SettingsReader(const ScannerTables& tables, const Environment& caller, Watch& watch);

  // The system's, and then the one that the caller's variable names.
  void read_floors(const fs::path& system_file);
  void read_user_file(const fs::path& file);
  // `advice` follows the description of a mistake in these files.
  void read_repository(PolicyFilesPtr files, const fs::path& root, const Approval& approval,
                       std::string_view advice = "");
  // The config files that the floors' and the user's entries look for in every repository.
  const ConfigGlobs& users_globs() const { return users_globs_; }
  // `read` is told whether a waiver counts before it is published, and may throw.
  void read_waivers(const std::function<std::vector<SharedWaiver>(bool)>& read,
                    std::string_view advice = "");
  void report(const std::string& error);
  // Adds the caller's variables.
  Policy finish();

 private:
  void read_floor(const fs::path& file, bool must_exist);
  void read_text(std::string_view text, const std::string& name, const Layer& layer);
  // `floor` is the one that this layer is to become, if any.
  void read_layer(const Value& document, const Layer& layer, Floor* floor = nullptr);
  void read_push(Section push, const Layer& layer, Settings& settings) const;
  void read_scanner(Section section, const ScannerTable& table, const Layer& layer,
                    Settings& settings);
  void read_rules(Section& section, const std::string& scanner, const std::string& key,
                  const Layer& layer, RuleList& rules);
  void read_ignore_files();
  void read_sarif_configs(const Approval& approval);
  // Whether the floors let an ignore or config file of the repository count.
  bool admits_file(const std::string& path, const Floors& floors);
  std::vector<RuleSource> rules_at(const std::string& entry, const Layer& layer);

  const ScannerTables& tables_;
  const Environment& caller_;
  Watch& watch_;
  Policy policy_;
  ConfigGlobs users_globs_;
  Section::Reading reading_;
};

// The SECURITY_GATE_* variables that are set, and all else that the reader takes from a caller.
std::string settings_in(const Environment& caller);

}  // namespace gated::policy
