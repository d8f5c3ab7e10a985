#include "telemetry/otlp.hpp"

#include "store/telemetry.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::telemetry {

TEST_CASE("the receiver comes from the setting, or else from the variables") {
  using Variables = std::vector<std::string>;
  const std::string general = "OTEL_EXPORTER_OTLP_ENDPOINT=http://a:4318/";
  const std::string own = "OTEL_EXPORTER_OTLP_METRICS_ENDPOINT=http://b/m";
  const auto [setting, variables, want] = GENERATE_COPY(table<std::string, Variables, std::string>({
      {"", {}, "off"},
      {"", {"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=http://a"}, "off"},
      {"", {general}, "http://a:4318/v1/metrics"},
      {"", {general, own}, "http://b/m"},
      {"", {general, "OTEL_SDK_DISABLED=TRUE"}, "off"},
      {"", {general, "OTEL_METRICS_EXPORTER=none"}, "off"},
      {"", {general, "OTEL_METRICS_EXPORTER=console,otlp"}, "http://a:4318/v1/metrics"},
      {"", {general, "OTEL_EXPORTER_OTLP_PROTOCOL=grpc"}, "problem"},
      {"", {"OTEL_EXPORTER_OTLP_ENDPOINT=a:4318"}, "problem"},
      {"https://c/otlp", {general, "OTEL_SDK_DISABLED=true"}, "https://c/otlp/v1/metrics"},
      {"https://c/v1/metrics?key=1", {}, "https://c/v1/metrics?key=1"},
  }));
  const auto target = otlp_target(setting, Environment(variables));
  CHECK((!target ? "off" : target->problem.empty() ? target->request.url : "problem") == want);
}

TEST_CASE("the variables' headers go only to the receiver that they name") {
  const auto [setting, want] = GENERATE(table<std::string, std::string>({
      {"", "Key: a b"},
      {"https://A/other", "Key: a b"},
      {"https://b", ""},
      {"https://a@b", ""},
      {"http://a", ""},
  }));
  const Environment caller(std::vector<std::string>{"OTEL_EXPORTER_OTLP_ENDPOINT=https://a",
                                                    "OTEL_EXPORTER_OTLP_HEADERS= Key = a%20b ,x"});
  CHECK(join(otlp_target(setting, caller).value_or(OtlpTarget()).request.headers, ",") == want);
}

TEST_CASE("the headers of a receiver of traces stay away from the setting's") {
  Environment caller(std::vector<std::string>{"OTEL_EXPORTER_OTLP_HEADERS=Key=a"});
  CHECK(otlp_target("https://a", caller).value_or(OtlpTarget()).request.headers.size() == 1);
  caller.set("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "https://b");
  CHECK(otlp_target("https://a", caller).value_or(OtlpTarget()).request.headers.empty());
}

TEST_CASE("a latency on a bound counts in the bucket below it, and days add up") {
  store::Database database;
  store::save_calls(database,
                    {{{0, "claude", "stop", "", "silent", 64}, 2},
                     {{5, "claude", "stop", "", "silent", 80}, 3},
                     {{6, "claude", "stop", "", "deny", 1'000'000'000}, 1}},
                    {});
  const std::vector<Metric> all = metrics(database, {});
  REQUIRE(all.size() == 2);
  CHECK(all[0].points.rbegin()->second.value == 5);
  CHECK(all[1].points.begin()->second.buckets ==
        std::vector<std::int64_t>{2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
}

}  // namespace gated::telemetry
