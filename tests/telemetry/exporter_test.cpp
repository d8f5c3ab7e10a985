#include "telemetry/exporter.hpp"

#include "testing/catch.hpp"
#include "testing/sandbox.hpp"

namespace gated::telemetry {

TEST_CASE("an export whose thread cannot start does not stop the next") {
  testing::Sandbox box;
  Exporter exporter(box.root(), box.root(), [] { return std::vector<Metric>(); });
  const auto try_to_send = [&](bool is_last_chance) {
    bool was_started = false;
    exporter.send_due(is_last_chance, [&](const std::function<void()>&) {
      was_started = true;
      throw std::runtime_error("no thread");
    });
    return was_started;
  };
  for (int calls = 0; calls < 2; ++calls) {
    exporter.note_call("http://127.0.0.1:1", box.environment());
    CHECK(try_to_send(true));
    CHECK_FALSE(exporter.is_sending());
  }
}

}  // namespace gated::telemetry
