#include "scan/cache/team_cache.hpp"

#include <algorithm>

#include "core/log.hpp"

namespace gated::scan {
namespace {

bool is_sent(const std::shared_future<void>& sending) {
  return sending.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

std::shared_ptr<TeamSession> TeamCache::session(const policy::TeamCacheSettings& settings,
                                                const Environment& caller, const Request& request) {
  if (settings.server.host.empty()) return nullptr;
  return std::make_shared<TeamSession>(
      *this, settings, std::string(caller.get("SSL_CERT_FILE")),
      request.team_wait ? request.team_wait : std::make_shared<TeamWait>());
}

void TeamCache::send(const std::shared_ptr<TeamSession>& session) {
  if (!session || !session->has_offers()) return;
  const std::lock_guard lock(mutex_);
  sending_.remove_if(is_sent);
  log_and_continue("results were not sent to the team cache", [&] {
    // The future keeps its function, which should not keep the connection.
    auto work = [own = session]() mutable { std::exchange(own, nullptr)->send_offers(); };
    sending_.push_back(std::async(std::launch::async, std::move(work)).share());
  });
}

bool TeamCache::is_sending() const {
  const std::lock_guard lock(mutex_);
  return !std::ranges::all_of(sending_, is_sent);
}

void TeamCache::finish_sending() {
  std::unique_lock lock(mutex_);
  const std::list<std::shared_future<void>> under_way = sending_;
  lock.unlock();
  for (const std::shared_future<void>& one : under_way) one.wait();
}

}  // namespace gated::scan
