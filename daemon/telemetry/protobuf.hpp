#pragma once

#include <string>

#include "support/json.hpp"

namespace gated::telemetry {

// What otlp_json gives, in OTLP's binary form.
std::string otlp_protobuf(const json::object& request);

}  // namespace gated::telemetry
