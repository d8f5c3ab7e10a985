#include "gate/notices.hpp"

#include "testing/catch.hpp"

namespace gated::gate {
namespace {

Event event_in(const std::string& session, Event::Kind kind = Event::Kind::before_tool) {
  Event event;
  event.host = Host::claude;
  event.kind = kind;
  event.session = session;
  event.channels.notice = true;
  return event;
}

}  // namespace

TEST_CASE("a session is told once, and again after a while or a change") {
  Notices notices;
  auto now = Notices::Clock::now();
  const auto refuse = [&](const std::string& session, const std::string& text) {
    notices.post({"repo", Notices::session_of("claude", session), text}, now);
    CHECK(notices.collect(event_in("other"), "repo", now).empty());
    return notices.collect(event_in(session), "elsewhere", now);
  };
  CHECK(refuse("a", "N") == "N");
  CHECK(refuse("a", "N").empty());
  CHECK(refuse("b", "N") == "N");
  CHECK(refuse("a", "M") == "M");
  now += 2 * Notices::lifetime;
  CHECK(refuse("a", "N") == "N");
  CHECK(refuse("a", "").empty());
  CHECK(refuse("a", "N") == "N");
}

TEST_CASE("a notice from git's hook follows the command that pushed") {
  Notices notices;
  Event after = event_in("a", Event::Kind::after_tool);
  notices.post({"repo", "", "N"});
  CHECK(notices.collect(event_in("a"), "repo").empty());
  CHECK(notices.collect(after, "elsewhere").empty());
  CHECK(notices.collect(after, "repo") == "N");

  notices.post({"repo", "", "M", true});
  CHECK(notices.collect(after, "repo").empty());
  after.output = "Security Gate BLOCKED this push";
  CHECK(notices.collect(after, "repo") == "M");

  notices.post({"repo", "", "old"});
  CHECK(notices.collect(after, "repo", Notices::Clock::now() + 2 * Notices::lifetime).empty());
}

}  // namespace gated::gate
