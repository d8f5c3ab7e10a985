#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "policy/scanner_settings.hpp"
#include "scan/result.hpp"
#include "scanners/semgrep/rule_set.hpp"
#include "store/scanner_records.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace gated::scanners {

struct LoadedRules {
  RuleSet set;
  bool has_bundled = false;
  bool has_packs = false;
  std::optional<scan::Result> blocked_by;
};

// The value of `semgrep.rules`. Until it is set, the packs of `gatectl rules add` count too.
const policy::RuleList& semgrep_rules(const policy::ScanSettings& settings);

// A failure that the rules are to blame for.
scan::Result failure_of_rules(const std::exception& exception);

// Turns the settings' rule sources into rules, parsing each combination once, and keeps the
// registry packs. Only `fetch` uses the network.
class RuleLibrary {
 public:
  RuleLibrary(store::Database& database, const fs::path& state)
      : records_(database), folder_(state / "rules") {}

  std::shared_ptr<const LoadedRules> load(const policy::RuleList& rules);

  // Downloads a pack and pins it. On failure it throws, and the pinned copy stays in use.
  store::RulePack fetch(const std::string& name, const Environment& caller,
                        const fs::path& scratch);
  bool remove(const std::string& name);
  std::vector<store::RulePack> packs() { return records_.packs(); }

 private:
  fs::path file_of(const std::string& digest) const { return folder_ / (digest + ".yaml"); }
  std::vector<policy::RuleSource> with_pins(const policy::RuleList& rules);
  void add_source(const policy::RuleSource& source, LoadedRules& loaded) const;
  void remove_unpinned_files();

  store::ScannerRecords records_;
  const fs::path folder_;
};

}  // namespace gated::scanners
