#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace gated::policy {

// The raw values of some refs, and of those that they point to, in a reftable folder. They serve
// only to tell without starting git that nothing moved, since every commit rewrites these tables.
// Nothing if the tables cannot be understood.
using RefValues = std::map<std::string, std::string>;
std::optional<RefValues> peek_at_reftable(const fs::path& folder,
                                          const std::vector<std::string>& names);

}  // namespace gated::policy
