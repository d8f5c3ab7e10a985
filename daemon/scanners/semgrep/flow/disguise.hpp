#pragma once

#include <string>
#include <string_view>

#include "scanners/semgrep/flow/facts.hpp"

// The rules believe a function that is named for cleaning. One that does none is hidden from them
// behind another name of the same length.
namespace gated::scanners::flow {

// Applied twice, it gives the name back.
std::string disguised(std::string_view name);

std::string with_disguised_calls(std::string text, const Names& names);

}  // namespace gated::scanners::flow
