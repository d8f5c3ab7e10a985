#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "policy/scanner_settings.hpp"
#include "policy/section.hpp"

namespace gated::policy {

// Adds a layer's [[sarif]] entries to those of the layer before.
void read_sarif_entries(Section& root, const Layer& layer, const ScannerTables& tables,
                        std::vector<SarifEntry>& entries);

// The `config_files` of each entry of a settings file. One with a mistake gives none.
ConfigGlobs config_globs_in(std::string_view settings);
ConfigGlobs config_globs_in(const Value& document);

}  // namespace gated::policy
