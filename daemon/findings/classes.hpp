#pragma once

#include <string_view>

#include "core/finding.hpp"

namespace gated::findings {

// The class of flaw, in words. Related CWEs share one; an unknown CWE is its own.
std::string_view class_of(const Finding& finding);

}  // namespace gated::findings
