#include "guards/guards.hpp"

#include <fmt/format.h>

#include "core/log.hpp"
#include "guards/checks/checks.hpp"
#include "guards/final_message.hpp"
#include "guards/install_guard.hpp"
#include "guards/leak/leak_guard.hpp"
#include "guards/memory.hpp"
#include "guards/prompt_screen.hpp"
#include "guards/steering.hpp"
#include "guards/turns.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t longest_quick_command = 16 << 10;

// A fault in one guard stops neither the work nor the other guards. Once something is refused,
// later guards are not asked.
template <class Guard>
void consult(Answer& answer, std::string_view failure, const Guard& guard) {
  if (answer.verdict == Answer::Verdict::deny) return;
  log_and_continue(failure, [&] { answer.merge(guard()); });
}

bool takes_time(const HookContext& context) {
  const policy::LeakGuardSettings& leaks = context.settings().leak_guard;
  if (context.event.command.size() > longest_quick_command) return true;
  switch (context.event.kind) {
    case Event::Kind::before_tool:
      return has_checks(context) || may_install(context) ||
             (leaks.enabled &&
              ((leaks.reads && reads_need_files(context)) ||
               (leaks.commits && may_commit(context.script)) || may_write_mask(context)));
    case Event::Kind::after_tool:
      return has_checks(context) || LostCheckpoint::is_due(context) ||
             (leaks.enabled && leaks.output && output_needs_time(context));
    case Event::Kind::before_model:
    case Event::Kind::response:
    case Event::Kind::pre_push:
    case Event::Kind::other:
      return false;
    default:
      return true;
  }
}

// Without this, a guard that a typing slip or a missing approval keeps off would seem to be on.
Answer word_on_settings(const policy::Policy& policy) {
  if (policy.error)
    return {.notice = "gated: some settings are not in force. " + safe_detail(*policy.error, 600)};
  if (policy.withheld.empty()) return {};
  return {.notice =
              fmt::format("gated: {} setting(s) of this repository wait for `gatectl trust`. {}",
                          policy.withheld.size(), safe_detail(policy.withheld.front()))};
}

// A host that cannot refuse a prompt sends it whatever we say.
Answer fitted_to_prompt(const Answer& answer, const Event& event) {
  if (answer.verdict == Answer::Verdict::none || event.channels.deny) return answer;
  return {.context = "This prompt should have been refused. Do not act on it. " + answer.reason,
          .notice = answer.reason};
}

}  // namespace

Guards::Guards(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
               findings::GivenAdvice& advice, fs::path scratch, fs::path advisories)
    : database_(database),
      advice_(advice),
      scratch_(std::move(scratch)),
      advisories_(std::move(advisories)),
      ahead_(database, scheduler, policies, sessions_, scratch_) {}

std::optional<Answer> Guards::answer_at_once(const HookContext& context) {
  bool slow = true;
  log_and_continue("a guard failed", [&] { slow = takes_time(context); });
  if (slow) return std::nullopt;
  return answer(context);
}

Answer Guards::answer(const HookContext& context) {
  const Event& event = context.event;
  Answer answer;
  log_and_continue("a guard failed", [&] {
    answer = decide(context);
    consult(answer, "git's hook was not looked at",
            [&] { return checkpoint_.look(context, sessions_); });
    answer.reason.resize(cut(answer.reason, longest_reply_text).size());
    if (event.kind == Event::Kind::pre_push) return;
    sessions_.with(event, [&](Session& session) { session.exchange(event, answer, advice_); });
    if (event.kind == Event::Kind::session_end) sessions_.forget(event);
  });
  return answer;
}

Answer Guards::decide(const HookContext& context) {
  switch (context.event.kind) {
    case Event::Kind::before_tool:
      return before_tool(context);
    case Event::Kind::after_tool:
      return after_tool(context);
    case Event::Kind::prompt:
      return duplicates_.once(context.event, [&] { return at_prompt(context); });
    case Event::Kind::stop:
    case Event::Kind::subagent_stop:
      return duplicates_.once(context.event, [&] { return at_stop(context); });
    case Event::Kind::session_start:
      return duplicates_.once(context.event, [&] { return at_session_start(context); });
    case Event::Kind::session_end:
      return checks_once(context);
    case Event::Kind::response:
      keep_response(context.event, sessions_);
      return {};
    default:
      return {};
  }
}

Answer Guards::checks(const HookContext& context) {
  Answer answer;
  consult(answer, "a check failed", [&] { return run_checks(context, sessions_, scratch_); });
  return answer;
}

Answer Guards::checks_once(const HookContext& context) {
  if (!has_checks(context)) return {};
  return duplicates_.once(context.event, [&] { return checks(context); });
}

Answer Guards::before_tool(const HookContext& context) {
  const policy::LeakGuardSettings& leaks = context.settings().leak_guard;
  Answer answer;
  consult(answer, "the install guard failed",
          [&] { return context.announced(guard_installs(context, advisories_)); });
  consult(answer, "steering failed", [&] { return context.announced(steer(context)); });
  if (leaks.enabled) {
    consult(answer, "the leak guard failed",
            [&] { return context.announced(guard_masked_writes(context)); });
  }
  if (leaks.enabled && leaks.reads) {
    consult(answer, "the leak guard failed",
            [&] { return context.announced(guard_reads(context)); });
  }
  if (leaks.enabled && leaks.commits) {
    consult(answer, "the leak guard failed",
            [&] { return context.announced(guard_commits(context, database_, scratch_)); });
  }
  consult(answer, "a check failed", [&] { return checks_once(context); });
  return answer;
}

Answer Guards::after_tool(const HookContext& context) {
  const policy::LeakGuardSettings& leaks = context.settings().leak_guard;
  Answer answer;
  if (leaks.enabled && leaks.output) {
    consult(answer, "the leak guard failed",
            [&] { return context.announced(guard_output(context)); });
  }
  consult(answer, "a check failed", [&] { return checks_once(context); });
  // After the checks, since a formatter among them changes what is to be scanned.
  log_and_continue("scan ahead failed", [&] { ahead_.notice(context); });
  return answer;
}

Answer Guards::at_prompt(const HookContext& given) {
  HookContext context = given;
  context.on_answer = [&](const Answer& part) {
    given.announced(fitted_to_prompt(part, given.event));
  };
  const policy::LeakGuardSettings& leaks = context.settings().leak_guard;
  Answer answer;
  if (leaks.enabled && leaks.prompts) {
    consult(answer, "the leak guard failed",
            [&] { return context.announced(guard_prompt(context)); });
  }
  if (begin_turn(context, sessions_)) {
    consult(answer, "the prompt screen failed",
            [&] { return context.announced(screen_prompt(context)); });
    consult(answer, "a check failed", [&] { return checks(context); });
    consult(answer, "memory failed", [&] { return recall_notes(context, sessions_, database_); });
  }
  return fitted_to_prompt(answer, context.event);
}

Answer Guards::at_stop(const HookContext& given) {
  Event event = given.event;
  event.final_message = take_final_message(event, sessions_);
  const auto if_not_spent = [&](const Answer& part) {
    if (may_send_back(event, sessions_)) given.announced(part);
  };
  const HookContext context{event,        given.environment, given.location,
                            given.policy, given.script,      if_not_spent};
  const bool is_subagent = event.kind == Event::Kind::subagent_stop;
  Answer answer;
  if (event.final_message) {
    std::string correction =
        correction_for(*event.final_message, is_subagent, context.settings().final_message);
    if (!correction.empty()) answer = context.announced(Answer::denial(std::move(correction)));
  }
  answer.merge(checks(context));
  answer = within_correction_limit(std::move(answer), event, sessions_);
  if (answer.verdict == Answer::Verdict::none && !is_subagent) {
    log_and_continue("memory failed", [&] {
      save_turn(context, event.final_message.value_or(""), sessions_, database_);
    });
  }
  return answer;
}

Answer Guards::at_session_start(const HookContext& context) {
  Answer answer = context.announced(word_on_settings(*context.policy));
  answer.merge(checks(context));
  consult(answer, "memory failed", [&] { return recall_notes(context, sessions_, database_); });
  return answer;
}

}  // namespace gated::guards
