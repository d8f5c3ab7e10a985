#pragma once

#include <optional>
#include <string_view>

#include "core/event.hpp"
#include "support/json.hpp"

namespace gated::hosts {

// What an MCP tool would commit to a hosted repository. It is told by its arguments, since users
// name their servers as they like. Nothing for any other tool.
std::optional<Upload> upload_in(std::string_view tool, const json::value& arguments);

}  // namespace gated::hosts
