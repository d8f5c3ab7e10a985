#pragma once

#include <string_view>

namespace gated {

std::string_view version();

// The version and the build's stamp, as in "1.0.0+1798000000".
std::string_view build_id();

// Compares the numbers in two build ids from left to right.
bool is_newer_build(std::string_view candidate, std::string_view than);

}  // namespace gated
