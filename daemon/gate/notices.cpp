#include "gate/notices.hpp"

#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::size_t most_waiting_notices = 64;

bool is_for(const Notices::Notice& notice, const Event& event, const std::string& session,
            const std::string& repository) {
  if (!notice.session.empty()) return notice.session == session;
  if (notice.repository != repository) return false;
  // Someone who pushed in their own terminal has read it there.
  if (notice.maybe_by_person) return contains(event.output, "Security Gate");
  return event.kind == Event::Kind::after_tool || event.kind == Event::Kind::stop;
}

}  // namespace

std::string Notices::session_of(std::string_view host, const std::string& session) {
  return std::string(host) + '\n' + session;
}

void Notices::post(Notice notice, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  std::erase_if(waiting_, [&](const Waiting& one) {
    return one.notice.repository == notice.repository && one.notice.session == notice.session;
  });
  if (notice.text.empty()) {
    shown_.erase(notice.repository);
    return;
  }
  if (waiting_.size() == most_waiting_notices) waiting_.erase(waiting_.begin());
  waiting_.push_back({std::move(notice), now});
}

std::string Notices::collect(const Event& event, const std::string& repository,
                             Clock::time_point now) {
  if (!event.channels.notice) return "";
  const std::lock_guard lock(mutex_);
  if (waiting_.empty()) return "";
  const std::string session = session_of(name_of(event.host), event.session);
  std::vector<std::string> texts;
  std::erase_if(waiting_, [&](const Waiting& one) {
    const Notice& notice = one.notice;
    if (now - one.posted > lifetime) return true;
    if (!is_for(notice, event, session, repository)) return false;
    const std::string key = digest_of({session, notice.text});
    const std::set<std::string>* shown = shown_.find(notice.repository, now);
    if (shown == nullptr || !shown->contains(key)) {
      shown_.write(notice.repository, now).insert(key);
      texts.push_back(notice.text);
    }
    return true;
  });
  return join(texts, "\n\n");
}

}  // namespace gated::gate
