#pragma once

#include <string_view>
#include <vector>

#include "core/finding.hpp"

namespace gated {

// The lines of a file at which the leak guard's mask stands as a value. They are findings in code:
// nothing has leaked, but a real value is lost.
std::vector<Finding> find_masks(std::string_view path, std::string_view content);

}  // namespace gated
