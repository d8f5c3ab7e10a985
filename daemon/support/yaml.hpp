#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/json.hpp"

namespace gated {

// One YAML 1.2 document as JSON, with aliases and merge keys expanded. An empty text is null.
// On failure, sets `problem`, which begins with the line.
std::optional<json::value> parse_yaml(std::string_view text, std::string* problem = nullptr);

}  // namespace gated
