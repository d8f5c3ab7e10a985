#pragma once

#include <string_view>

#include "scanners/semgrep/flow/inquiry.hpp"
#include "scanners/semgrep/flow/values.hpp"

namespace gated::scanners::flow {

// Whether a route's pattern, a decorator, a pipe or middleware seems to test the value strictly,
// before the handler that holds the line runs.
bool is_checked_before(const Definition& handler, int line, const Value& value,
                       std::string_view rule, Inquiry& inquiry);

}  // namespace gated::scanners::flow
