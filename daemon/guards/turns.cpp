#include "guards/turns.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/log.hpp"
#include "guards/memory.hpp"
#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t longest_request = 300;
constexpr std::size_t longest_response = 64 << 10;
constexpr std::size_t correction_mark_length = 40;

}  // namespace

bool begin_turn(const HookContext& context, Sessions& sessions) {
  const std::string& prompt = context.event.prompt;
  Session::Turn turn{.prompt_digest = sha256(prompt)};
  if (saves_turns(context)) turn.request = safe_detail(prompt, longest_request);
  return sessions.with(context.event, [&](Session& session) {
    const Session::Turn& last = session.turn;
    if (!last.correction.empty() &&
        (contains(prompt, last.correction) || last.prompt_digest == turn.prompt_digest)) {
      return false;
    }
    session.turn = std::move(turn);
    return true;
  });
}

void keep_response(const Event& event, Sessions& sessions) {
  const std::string text = event.final_message.value_or("");
  sessions.with(event, [&](Session& session) {
    session.turn.response = text.substr(text.size() - std::min(text.size(), longest_response));
  });
}

std::optional<std::string> take_final_message(const Event& event, Sessions& sessions) {
  std::optional<std::string> kept = sessions.with(
      event, [](Session& session) { return std::exchange(session.turn.response, std::nullopt); });
  return event.final_message ? event.final_message : kept;
}

bool may_send_back(const Event& event, Sessions& sessions) {
  return sessions.with(
      event, [](Session& session) { return session.turn.corrections < most_corrections; });
}

Answer within_correction_limit(Answer answer, const Event& event, Sessions& sessions) {
  const bool objects = answer.verdict != Answer::Verdict::none && event.channels.deny;
  const int count = sessions.with(event, [&](Session& session) {
    Session::Turn& turn = session.turn;
    // While another hook keeps the turn going, a good stop in between does not end it.
    if (objects || !event.continued) turn.corrections = objects ? turn.corrections + 1 : 0;
    const bool sends_back = objects && turn.corrections <= most_corrections;
    turn.correction = sends_back ? trim(cut(answer.reason, correction_mark_length)) : "";
    return turn.corrections;
  });
  if (objects && count <= most_corrections) return answer;

  Answer release{.context = answer.context, .notice = answer.notice};
  if (objects && count == most_corrections + 1) {
    const std::string notice = fmt::format(
        "gated sent the agent back {} times and now lets it stop, with this unresolved: {}",
        most_corrections, safe_detail(answer.reason, 600));
    log_line(fmt::format("a {} agent stopped after {} corrections", name_of(event.host),
                         most_corrections));
    release.merge({.notice = notice});
  }
  return release;
}

}  // namespace gated::guards
