#include "telemetry/exporter.hpp"

#include <fmt/format.h>

#include <random>

#include "core/log.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "telemetry/protobuf.hpp"

namespace gated::telemetry {
namespace {

constexpr std::size_t most_receivers = 8;
constexpr int most_export_tries = 4;

// Empty if the receiver took it.
std::string failure_of_export(const HttpReply& reply) {
  if (!reply.curl.ok()) return fmt::format("curl {}: {}", reply.curl.describe(), reply.curl.err);
  return reply.status / 100 == 2 ? "" : fmt::format("HTTP {}: {}", reply.status, reply.body());
}

}  // namespace

void Exporter::note_call(const std::string& setting, const Environment& caller) {
  if (setting.empty() && !names_otlp_receiver(caller)) return;
  std::string key = setting;
  for (const std::string& entry : caller.entries()) {
    if (entry.starts_with("OTEL_")) key.append(1, '\0').append(entry);
  }
  const std::lock_guard lock(mutex_);
  if (!receivers_.contains(key)) {
    if (receivers_.size() == most_receivers) return;
    receivers_[key] = {otlp_target(setting, caller), caller};
  }
  receivers_[key].tries_left = most_export_tries;
}

void Exporter::send_due(bool is_last_chance,
                        const std::function<void(std::function<void()>)>& start) {
  if (!claim_due(is_last_chance)) return;
  try {
    start([this] { send_claimed(); });
  } catch (const std::exception& error) {
    is_sending_ = false;
    log_line(std::string("counts were not exported: ") + error.what());
  }
}

bool Exporter::claim_due(bool is_last_chance) {
  const std::lock_guard lock(mutex_);
  if (is_sending_) return false;
  const auto now = std::chrono::steady_clock::now();
  std::erase_if(receivers_, [&](const auto& entry) {
    return !entry.second.target || (entry.second.tries_left == 0 && now >= entry.second.next);
  });
  for (auto& entry : receivers_) {
    Receiver& receiver = entry.second;
    if (!receiver.target || receiver.tries_left == 0 || (now < receiver.next && !is_last_chance))
      continue;
    receiver.tries_left = is_last_chance ? 0 : receiver.tries_left - 1;
    receiver.next = now + receiver.target->interval;
    receiver.is_claimed = true;
    is_sending_ = true;
  }
  return is_sending_;
}

void Exporter::send_claimed() {
  std::unique_lock lock(mutex_);
  // No entry goes while this runs.
  for (auto& entry : receivers_) {
    Receiver& receiver = entry.second;
    if (!std::exchange(receiver.is_claimed, false) || !receiver.target) continue;
    const int tries_before = std::exchange(receiver.tries_left, 0);
    lock.unlock();
    std::string failure;
    try {
      send(*receiver.target, receiver.caller);
    } catch (const std::exception& error) {
      failure = error.what();
    }
    if (!failure.empty() && receiver.last_failure.empty()) log_line(failure);
    lock.lock();
    if (!failure.empty()) receiver.tries_left = std::max(receiver.tries_left, tries_before);
    receiver.last_failure = failure;
  }
  is_sending_ = false;
}

void Exporter::send(const OtlpTarget& target, const Environment& caller) {
  if (!target.problem.empty()) throw Error("otlp_failed", "no counts were sent: " + target.problem);
  // It keeps the totals of two machines apart, and says nothing of either.
  if (!stamp_of(id_file_).exists()) {
    std::random_device random;
    replace_file(id_file_, fmt::format("{:08x}{:08x}\n", random(), random()), 0600);
  }
  Attributes resource = target.resource;
  resource["service.instance.id"] = one_line(read_file(id_file_, 100).value_or(""));
  HttpRequest request = target.request;
  const json::object body =
      otlp_json(collect_(), resource, stamp_of(id_file_).modified_ns / 1'000'000'000,
                std::chrono::system_clock::now());
  request.body = target.takes_json ? to_json(body) : otlp_protobuf(body);
  request.headers.emplace_back(target.takes_json ? "Content-Type: application/json"
                                                 : "Content-Type: application/x-protobuf");
  const std::string failure = failure_of_export(send_request(request, caller, scratch_));
  if (failure.empty()) return;
  throw Error("otlp_failed", fmt::format("the counts did not reach {}: {}", target.receiver(),
                                         safe_detail(failure)));
}

}  // namespace gated::telemetry
