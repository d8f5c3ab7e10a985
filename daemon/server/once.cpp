#include <future>
#include <thread>

#include "core/log.hpp"
#include "secrets/redact.hpp"
#include "server/call.hpp"
#include "server/server.hpp"

namespace gated::server {

void run_once(const Paths& paths, wire::Request request, void (*deliver)(const wire::Reply&)) {
  constexpr std::chrono::milliseconds pause{10};
  if (prepare_folders(paths).empty()) open_log(paths.log(), safe_detail);
  Engine engine(paths);
  Call call(engine, std::move(request), false);
  std::future<wire::Reply> answer = std::async(std::launch::async, [&] { return call.answer(); });
  std::optional<wire::Reply> late;
  if (const auto deadline = call.deadline()) {
    answer.wait_until(*deadline);
    while (!late && answer.wait_for(pause) != std::future_status::ready) late = call.give_up();
  }
  deliver(late ? *late : answer.get());
  while (!late && engine.gate.is_notifying()) std::this_thread::sleep_for(pause);
  cancel_all_runs();
}

}  // namespace gated::server
