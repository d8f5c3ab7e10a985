#include "telemetry/protobuf.hpp"

#include <map>
#include <protozero/pbf_writer.hpp>

namespace gated::telemetry {
namespace {

struct ProtobufField {
  protozero::pbf_tag_type number;
  std::string_view message;  // its type, if it is one
};

// By message and field, as opentelemetry-proto numbers them.
const std::map<std::string, ProtobufField> otlp_fields = {
    {"Request.resourceMetrics", {1, "ResourceMetrics"}},
    {"ResourceMetrics.resource", {1, "Resource"}},
    {"ResourceMetrics.scopeMetrics", {2, "ScopeMetrics"}},
    {"Resource.attributes", {1, "KeyValue"}},
    {"KeyValue.key", {1}},
    {"KeyValue.value", {2, "AnyValue"}},
    {"AnyValue.stringValue", {1}},
    {"ScopeMetrics.scope", {1, "Scope"}},
    {"ScopeMetrics.metrics", {2, "Metric"}},
    {"Scope.name", {1}},
    {"Scope.version", {2}},
    {"Metric.name", {1}},
    {"Metric.description", {2}},
    {"Metric.unit", {3}},
    {"Metric.gauge", {5, "Sum"}},
    {"Metric.sum", {7, "Sum"}},
    {"Metric.histogram", {9, "Histogram"}},
    {"Sum.dataPoints", {1, "NumberPoint"}},
    {"Sum.aggregationTemporality", {2}},
    {"Sum.isMonotonic", {3}},
    {"Histogram.dataPoints", {1, "HistogramPoint"}},
    {"Histogram.aggregationTemporality", {2}},
    {"NumberPoint.startTimeUnixNano", {2}},
    {"NumberPoint.timeUnixNano", {3}},
    {"NumberPoint.asDouble", {4}},
    {"NumberPoint.attributes", {7, "KeyValue"}},
    {"HistogramPoint.startTimeUnixNano", {2}},
    {"HistogramPoint.timeUnixNano", {3}},
    {"HistogramPoint.count", {4}},
    {"HistogramPoint.sum", {5}},
    {"HistogramPoint.bucketCounts", {6}},
    {"HistogramPoint.explicitBounds", {7}},
    {"HistogramPoint.attributes", {9, "KeyValue"}},
};

void write_fields(protozero::pbf_writer& out, std::string_view message, const json::object& fields);

// JSON has a point's 64-bit numbers as strings, and a point has no other string.
void write_field(protozero::pbf_writer& out, const ProtobufField& field, const json::value& value,
                 bool is_in_point) {
  if (value.is_array()) {
    for (const json::value& item : value.get_array()) write_field(out, field, item, is_in_point);
  } else if (value.is_object()) {
    protozero::pbf_writer inner(out, field.number);
    write_fields(inner, field.message, value.get_object());
  } else if (value.is_string() && is_in_point) {
    out.add_fixed64(field.number, std::stoull(text_at(value, "")));
  } else if (value.is_string()) {
    out.add_string(field.number, text_at(value, ""));
  } else if (value.is_double()) {
    out.add_double(field.number, value.get_double());
  } else if (value.is_bool()) {
    out.add_bool(field.number, value.get_bool());
  } else {
    out.add_int64(field.number, value.as_int64());
  }
}

void write_fields(protozero::pbf_writer& out, std::string_view message,
                  const json::object& fields) {
  for (const auto& field : fields) {
    write_field(out, otlp_fields.at(std::string(message) + "." + std::string(field.key())),
                field.value(), message.ends_with("Point"));
  }
}

}  // namespace

std::string otlp_protobuf(const json::object& request) {
  std::string bytes;
  protozero::pbf_writer out(bytes);
  write_fields(out, "Request", request);
  return bytes;
}

}  // namespace gated::telemetry
