#pragma once

#include "support/clock.hpp"
#include "support/http.hpp"
#include "support/json.hpp"
#include "telemetry/metrics.hpp"

// OpenTelemetry's protocol, over HTTP, and its variables.
namespace gated::telemetry {

struct OtlpTarget {
  HttpRequest request;  // with no body, and no type of one
  Attributes resource;
  std::chrono::milliseconds interval{15'000};
  bool takes_json = false;
  std::string problem;  // if set, nothing can be sent

  // The scheme, host and port, which may be shown: the rest of the address may hold a key.
  std::string receiver() const;
};

// Whether a variable names a receiver. Quick enough for every hook call.
bool names_otlp_receiver(const Environment& caller);

// Nothing if export is off. The setting wins over the variables.
std::optional<OtlpTarget> otlp_target(const std::string& setting, const Environment& caller);

json::object otlp_json(const std::vector<Metric>& metrics, const Attributes& resource,
                       UnixTime since, std::chrono::system_clock::time_point now);

}  // namespace gated::telemetry
