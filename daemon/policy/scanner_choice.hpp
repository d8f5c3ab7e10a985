#pragma once

#include "policy/section.hpp"

namespace gated::policy {

// Reads push.scanner, as far as the floors and the layer's trust let it count.
void read_scanner_choice(Section& push, const Layer& layer, const ScannerTables& tables,
                         ScanSettings& scan);

}  // namespace gated::policy
