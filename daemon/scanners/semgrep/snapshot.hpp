#pragma once

#include <functional>
#include <vector>

#include "scan/scanner.hpp"
#include "scanners/semgrep/rule_set.hpp"

namespace gated::scanners {

// Changes a file's text before semgrep reads it.
using Rewrite = std::function<std::string(const git::Object&, std::string text)>;

// Writes the batch's files to a scratch folder and runs `command`, which is semgrep, over them.
// `engine` is the binary behind that command, if it is known.
std::vector<scan::Result> scan_with_semgrep(const scan::Batch& batch, const RuleSet& rules,
                                            Command command, const fs::path& engine,
                                            const Rewrite& rewrite = {});

}  // namespace gated::scanners
