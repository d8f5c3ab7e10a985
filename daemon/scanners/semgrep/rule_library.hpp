#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/scan_settings.hpp"
#include "scan/result.hpp"
#include "scanners/semgrep/rule_set.hpp"
#include "store/scanner_records.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace gated::scanners {

struct LoadedRules {
  RuleSet set;
  bool has_packs = false;
  std::optional<scan::Result> blocked_by;
};

// Turns the settings' rule sources into rules, parsing each combination once, and keeps the
// registry packs. Only `fetch` uses the network.
class RuleLibrary {
 public:
  RuleLibrary(store::Database& database, fs::path folder)
      : records_(database), folder_(std::move(folder)) {}

  std::shared_ptr<const LoadedRules> load(const ScanSettings::Semgrep& settings);

  // Downloads a pack and pins it. On failure it throws, and the pinned copy stays in use.
  store::RulePack fetch(const std::string& name, const Environment& caller);
  bool remove(const std::string& name);
  std::vector<store::RulePack> packs() { return records_.packs(); }

 private:
  fs::path file_of(const std::string& digest) const { return folder_ / (digest + ".yaml"); }
  std::vector<RuleSource> with_pins(const ScanSettings::Semgrep& settings);
  void add_source(const RuleSource& source, LoadedRules& loaded) const;
  void remove_unpinned_files();

  store::ScannerRecords records_;
  const fs::path folder_;
  std::mutex loaded_mutex_;
  std::map<std::string, std::shared_ptr<const LoadedRules>> loaded_;
  std::mutex pins_mutex_;
};

}  // namespace gated::scanners
