#pragma once

#include <optional>

#include "scan/result.hpp"
#include "support/json.hpp"

// Results as the caches keep them. A finding's own path is left out.
namespace gated::scan {

json::object encode_finding(const Finding& finding);
Finding decode_finding(const json::value& stored);

json::object encode_result(const Result& result);
// Nothing for what is no result, or is a failure.
std::optional<Result> decode_result(const json::value& stored);

}  // namespace gated::scan
