#include "core/long_texts.hpp"
#include "hosts/adapter.hpp"
#include "hosts/hosts.hpp"
#include "support/text.hpp"

namespace gated::hosts {
namespace {

using Verdict = Answer::Verdict;

Answer fitted_to_channels(const Event& event, Answer answer) {
  const Channels& open = event.channels;
  if (answer.verdict == Verdict::ask && !open.ask) answer.verdict = Verdict::deny;
  // Codex runs the tool if a refusal has no reason.
  if (answer.verdict != Verdict::none && trim(answer.reason).empty()) {
    answer.reason = "Refused by gated.";
  }
  if (answer.verdict == Verdict::deny && !open.deny) {
    // A call that has run cannot be refused, but the model can be told.
    if (event.kind == Event::Kind::after_tool) answer.merge({.context = answer.reason});
    answer.verdict = Verdict::none;
  }
  if (!open.context) answer.context.clear();
  if (!open.notice) answer.notice.clear();
  if (!open.mask || event.kind != Event::Kind::after_tool) answer.mask = nullptr;
  return answer;
}

// The one reply that stops a tool call on every host.
wire::Reply all_host_refusal(const std::string& reason) {
  const json::object reply{{"permissionDecision", "deny"},
                           {"permissionDecisionReason", reason},
                           {"decision", "deny"},
                           {"reason", reason}};
  return {.exit_code = 2, .out = to_json(reply) + "\n", .err = reason + "\n"};
}

}  // namespace

wire::Reply encode(const Event& event, const Answer& answer, const ReplyOptions& options) {
  Answer fitted = fitted_to_channels(event, answer);
  LongTexts long_texts(event.output);
  if (fitted.mask) {
    fitted.mask = [&](std::string_view text) { return long_texts.changed(text, answer.mask); };
  }
  const bool before_tool = event.kind == Event::Kind::before_tool;
  if (event.host_is_guess) {
    return before_tool && fitted.verdict != Verdict::none ? all_host_refusal(fitted.reason)
                                                          : wire::Reply();
  }
  json::object reply = adapter_of(event.host).encode(event, fitted);
  if (reply.empty() && before_tool && event.host == Host::antigravity &&
      options.antigravity_neutral_allows) {
    reply["decision"] = "allow";
  }
  return {.out = reply.empty() ? "" : long_texts.filled_in(to_json(reply) + "\n")};
}

}  // namespace gated::hosts
