#include "telemetry/otlp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "common/version.hpp"
#include "support/text.hpp"

namespace gated::telemetry {
namespace {

const std::string otlp_prefix = "OTEL_EXPORTER_OTLP_";
constexpr std::string_view metrics_path = "/v1/metrics";
constexpr int cumulative = 2;

// The variable for metrics, or else the general one.
std::string otlp_variable(const Environment& caller, const std::string& name) {
  const std::string_view own = trim(caller.get(otlp_prefix + "METRICS_" + name));
  return std::string(own.empty() ? trim(caller.get(otlp_prefix + name)) : own);
}

// KEY=VALUE,KEY=VALUE with percent-encoded values.
Attributes pairs_in(std::string_view list) {
  Attributes pairs;
  for (const std::string_view pair : split(list, ',')) {
    const std::size_t equals = pair.find('=');
    if (equals == pair.npos || trim(pair.substr(0, equals)).empty()) continue;
    pairs[valid_utf8(trim(pair.substr(0, equals)))] =
        valid_utf8(percent_decoded(trim(pair.substr(equals + 1))));
  }
  return pairs;
}

std::string metrics_url(std::string_view base) {
  const std::string_view query = base.substr(std::min(base.find('?'), base.size()));
  base.remove_suffix(query.size());
  while (base.ends_with('/')) base.remove_suffix(1);
  return fmt::format("{}{}{}", base, base.ends_with(metrics_path) ? "" : metrics_path, query);
}

std::string origin_of(std::string_view url) {
  const std::size_t start = url.find("://");
  if (start == url.npos) return "";
  std::string_view host = url.substr(start + 3);
  host = host.substr(0, host.find_first_of("/?#"));
  return lowercase(fmt::format("{}://{}", url.substr(0, start), host.substr(host.rfind('@') + 1)));
}

void read_milliseconds(std::string_view text, std::chrono::milliseconds& value) {
  constexpr std::int64_t day = 86'400'000;
  if (const auto number = parse_integer(trim(text)); number && *number > 0)
    value = std::chrono::milliseconds(std::min(*number, day));
}

bool is_switched_off(const Environment& caller) {
  const std::string exporters = lowercase(trim(caller.get("OTEL_METRICS_EXPORTER")));
  return lowercase(trim(caller.get("OTEL_SDK_DISABLED"))) == "true" ||
         (!exporters.empty() && !contains(exporters, "otlp"));
}

json::array attributes_json(const Attributes& attributes) {
  json::array list;
  for (const auto& [key, value] : attributes) {
    if (!value.empty())
      list.push_back({{"key", key}, {"value", json::object{{"stringValue", value}}}});
  }
  return list;
}

// Numbers of 64 bits are strings in this protocol.
json::object metric_json(const Metric& metric, const json::object& times) {
  const bool is_histogram = metric.kind == Metric::Kind::histogram;
  json::array points;
  for (const auto& [attributes, values] : metric.points) {
    json::object point = times;
    point["attributes"] = attributes_json(attributes);
    point[is_histogram ? "sum" : "asDouble"] = values.value;
    if (is_histogram) {
      point["count"] = std::to_string(std::reduce(values.buckets.begin(), values.buckets.end()));
      point["bucketCounts"] =
          json_list(values.buckets, [](std::int64_t count) { return std::to_string(count); });
      point["explicitBounds"] = json::array(metric.bounds.begin(), metric.bounds.end());
    }
    points.emplace_back(std::move(point));
  }
  json::object data{{"dataPoints", std::move(points)}};
  if (metric.kind != Metric::Kind::gauge) data["aggregationTemporality"] = cumulative;
  if (metric.kind == Metric::Kind::counter) data["isMonotonic"] = true;
  constexpr std::string_view kinds[] = {"sum", "gauge", "histogram"};
  return {{"name", metric.name},
          {"description", metric.description},
          {"unit", metric.unit},
          {kinds[static_cast<int>(metric.kind)], std::move(data)}};
}

}  // namespace

std::string OtlpTarget::receiver() const {
  return origin_of(request.url);
}

bool names_otlp_receiver(const Environment& caller) {
  return std::ranges::any_of(caller.entries(), [](const std::string& entry) {
    return entry.starts_with(otlp_prefix) && contains(entry, "_ENDPOINT=");
  });
}

std::optional<OtlpTarget> otlp_target(const std::string& setting, const Environment& caller) {
  const std::string variable = otlp_variable(caller, "ENDPOINT");
  if (setting.empty() && (variable.empty() || is_switched_off(caller))) return std::nullopt;
  OtlpTarget target{{.url = metrics_url(setting.empty() ? variable : setting),
                     .timeout = std::chrono::seconds(10),
                     .most_bytes = std::size_t{1} << 20},
                    pairs_in(caller.get("OTEL_RESOURCE_ATTRIBUTES"))};
  // OTEL_SERVICE_NAME, if set, names the agent or the user's own program.
  target.resource["service.name"] = "gated";
  target.resource["service.version"] = version();
  read_milliseconds(caller.get("OTEL_METRIC_EXPORT_INTERVAL"), target.interval);
  // The other variables may hold keys, which are for the receiver that they name.
  if (variable.empty() ? names_otlp_receiver(caller) : origin_of(variable) != target.receiver())
    return target;

  HttpRequest& request = target.request;
  if (setting.empty() && !trim(caller.get(otlp_prefix + "METRICS_ENDPOINT")).empty())
    request.url = variable;
  for (const auto& [name, value] : pairs_in(otlp_variable(caller, "HEADERS")))
    request.headers.push_back(fmt::format("{}: {}", name, value));
  read_milliseconds(otlp_variable(caller, "TIMEOUT"), request.timeout);
  request.ca_file = otlp_variable(caller, "CERTIFICATE");
  request.certificate_file = otlp_variable(caller, "CLIENT_CERTIFICATE");
  request.key_file = otlp_variable(caller, "CLIENT_KEY");
  const std::string protocol = lowercase(otlp_variable(caller, "PROTOCOL"));
  target.takes_json = protocol == "http/json";
  if (!is_http_url(request.url)) {
    target.problem =
        otlp_prefix + "ENDPOINT must be an HTTP address, such as http://localhost:4318";
  } else if (setting.empty() && protocol == "grpc") {
    target.problem = otlp_prefix +
                     "PROTOCOL is grpc, and gated sends only over HTTP; set "
                     "`otlp_endpoint` under [telemetry] to the receiver's HTTP port";
  }
  return target;
}

json::object otlp_json(const std::vector<Metric>& metrics, const Attributes& resource,
                       UnixTime since, std::chrono::system_clock::time_point now) {
  const auto nanoseconds = [](std::chrono::nanoseconds time) {
    return std::to_string(time.count());
  };
  const json::object times{{"startTimeUnixNano", nanoseconds(std::chrono::seconds(since))},
                           {"timeUnixNano", nanoseconds(now.time_since_epoch())}};
  const json::object scope{
      {"scope", json::object{{"name", "gated"}, {"version", version()}}},
      {"metrics", json_list(metrics, [&](const Metric& one) { return metric_json(one, times); })}};
  const json::object whole{{"resource", json::object{{"attributes", attributes_json(resource)}}},
                           {"scopeMetrics", json::array(1, scope)}};
  return {{"resourceMetrics", json::array(1, whole)}};
}

}  // namespace gated::telemetry
