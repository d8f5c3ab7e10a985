#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gated::scanners {

// JavaScript that a tool has minified or bundled takes semgrep minutes. If there is much of it,
// this gives the rest of the code, each line at its old number.
std::optional<std::string> without_bundled_code(std::string_view code);

}  // namespace gated::scanners
