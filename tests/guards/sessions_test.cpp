#include "guards/sessions.hpp"

#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::guards {

TEST_CASE("texts wait for a channel, and only the latest few") {
  Session session;
  findings::GivenAdvice advice;
  for (int index = 0; index < 100; ++index) {
    Answer answer{.context = "text " + std::to_string(index) + "."};
    session.exchange({}, answer, advice);
    CHECK(answer.context.empty());
  }
  const Event open{.channels = {.deny = true, .context = true}};
  Answer refusal = Answer::denial("no");
  session.exchange(open, refusal, advice);
  CHECK(refusal.context.empty());

  Answer first;
  Answer second;
  session.exchange(open, first, advice);
  session.exchange(open, second, advice);
  CHECK(first.context.starts_with("text 92."));
  CHECK(first.context.ends_with("text 99."));
  CHECK(second.context.empty());
}

TEST_CASE("advice is given a little at a time, and once whoever listens") {
  findings::GivenAdvice advice;
  const auto heard = [&] {
    Session session;
    for (const char* id : {"a", "b", "c", "d", "e", "f"})
      session.warnings.push_back({id, std::string("- ") + id, "", stamp_of(""), id});
    Answer answer;
    session.exchange({.channels = {.context = true}}, answer, advice);
    return answer.context;
  };
  CHECK(contains(heard(), "5 advisory finding(s)"));
  CHECK(heard().ends_with(".\n- f"));
  CHECK(heard().empty());
}

TEST_CASE("the session used longest ago makes way") {
  Sessions sessions;
  const Event idle{.session = "idle"};
  const Event active{.session = "active"};
  CHECK(sessions.first_time(idle, "word"));
  CHECK(sessions.first_time(active, "word"));
  for (int index = 0; index < 1000; ++index) {
    sessions.first_time({.session = std::to_string(index)}, "word");
    REQUIRE_FALSE(sessions.first_time(active, "word"));
  }
  CHECK(sessions.first_time(idle, "word"));
}

}  // namespace gated::guards
