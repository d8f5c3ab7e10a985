#include "guards/guards.hpp"

#include <fmt/format.h>

#include "core/log.hpp"
#include "guards/checks/checks.hpp"
#include "guards/final_message.hpp"
#include "guards/firings.hpp"
#include "guards/leak/commit_guard.hpp"
#include "guards/leak/leak_guard.hpp"
#include "guards/leak/mask_guard.hpp"
#include "guards/prompt_screen.hpp"
#include "guards/recall.hpp"
#include "guards/scan_ahead.hpp"
#include "guards/steering.hpp"
#include "guards/turns.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t longest_reason = 8000;  // hosts move a longer one to a file
constexpr std::size_t longest_quick_command = 16 << 10;

// A fault in one guard stops neither the work nor the other guards.
template <class Work>
void failing_open(std::string_view what, const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    log_line(fmt::format("{} failed: {}", what, error.what()));
  }
}

// Once something is refused, later guards are not asked.
template <class Guard>
void consult(Answer& answer, std::string_view name, const Guard& guard) {
  if (answer.verdict == Answer::Verdict::deny) return;
  failing_open(name, [&] { answer.merge(guard()); });
}

bool takes_time(const Situation& situation) {
  const policy::LeakGuardSettings& leaks = situation.settings().leak_guard;
  if (situation.event.command.size() > longest_quick_command) return true;
  switch (situation.event.kind) {
    case Event::Kind::before_tool:
      return has_checks(situation) ||
             (leaks.enabled &&
              ((leaks.reads && reads_need_files(situation)) ||
               (leaks.commits && may_commit(situation.script)) || may_write_mask(situation)));
    case Event::Kind::after_tool:
      return has_checks(situation) ||
             (leaks.enabled && leaks.output && output_needs_time(situation));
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

// For a host that sends the prompt whatever we say.
Answer as_warning(const Answer& refusal) {
  return {.context = "This prompt should have been refused. Do not act on it. " + refusal.reason,
          .notice = refusal.reason};
}

}  // namespace

class Guards::Core {
 public:
  Core(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
       fs::path scratch)
      : ahead(database, scheduler, policies, sessions, scratch),
        database_(database),
        scratch_(std::move(scratch)) {}

  Answer answer(const Situation& situation) {
    const Event& event = situation.event;
    Answer answer = decide(situation);
    answer.reason.resize(cut(answer.reason, longest_reason).size());
    if (event.kind == Event::Kind::pre_push) return answer;
    sessions.with(event, [&](Session& session) { session.exchange(event, answer); });
    if (event.kind == Event::Kind::session_end) sessions.forget(event);
    return answer;
  }

  Sessions sessions;

  ScanAhead ahead;

 private:
  Answer decide(const Situation& situation) {
    switch (situation.event.kind) {
      case Event::Kind::before_tool:
        return before_tool(situation);
      case Event::Kind::after_tool:
        return after_tool(situation);
      case Event::Kind::prompt:
        return firings_.once(situation.event, [&] { return at_prompt(situation); });
      case Event::Kind::stop:
      case Event::Kind::subagent_stop:
        return firings_.once(situation.event, [&] { return at_stop(situation); });
      case Event::Kind::session_start:
        return firings_.once(situation.event, [&] { return at_session_start(situation); });
      case Event::Kind::session_end:
        return checks_once(situation);
      case Event::Kind::response:
        keep_response(situation.event, sessions);
        return {};
      default:
        return {};
    }
  }

  Answer checks(const Situation& situation) {
    Answer answer;
    consult(answer, "a check", [&] { return run_checks(situation, sessions, scratch_); });
    return answer;
  }

  Answer checks_once(const Situation& situation) {
    if (!has_checks(situation)) return {};
    return firings_.once(situation.event, [&] { return checks(situation); });
  }

  Answer before_tool(const Situation& situation) {
    const policy::LeakGuardSettings& leaks = situation.settings().leak_guard;
    Answer answer;
    consult(answer, "steering", [&] { return steer(situation); });
    if (leaks.enabled) {
      consult(answer, "the leak guard", [&] { return guard_masked_writes(situation); });
    }
    if (leaks.enabled && leaks.reads) {
      consult(answer, "the leak guard", [&] { return guard_reads(situation); });
    }
    if (leaks.enabled && leaks.commits) {
      consult(answer, "the leak guard",
              [&] { return guard_commits(situation, database_, scratch_); });
    }
    consult(answer, "a check", [&] { return checks_once(situation); });
    return answer;
  }

  Answer after_tool(const Situation& situation) {
    const policy::LeakGuardSettings& leaks = situation.settings().leak_guard;
    Answer answer;
    if (leaks.enabled && leaks.output) {
      consult(answer, "the leak guard", [&] { return guard_output(situation); });
    }
    consult(answer, "a check", [&] { return checks_once(situation); });
    // After the checks, since a formatter among them changes what is to be scanned.
    failing_open("scan ahead", [&] { ahead.notice(situation); });
    return answer;
  }

  Answer at_prompt(const Situation& situation) {
    const policy::LeakGuardSettings& leaks = situation.settings().leak_guard;
    Answer answer;
    if (leaks.enabled && leaks.prompts) {
      consult(answer, "the leak guard", [&] { return guard_prompt(situation); });
    }
    if (begin_turn(situation, sessions)) {
      consult(answer, "the prompt screen", [&] { return screen_prompt(situation); });
      consult(answer, "a check", [&] { return checks(situation); });
      consult(answer, "memory", [&] { return recall_notes(situation, sessions, database_); });
    }
    const bool is_ignored =
        answer.verdict != Answer::Verdict::none && !situation.event.channels.deny;
    return is_ignored ? as_warning(answer) : answer;
  }

  Answer at_stop(const Situation& given) {
    Event event = given.event;
    event.final_message = take_final_message(event, sessions);
    const Situation situation{event, given.environment, given.location, given.policy, given.script};
    const bool is_subagent = event.kind == Event::Kind::subagent_stop;
    Answer answer;
    if (event.final_message) {
      std::string correction =
          correction_for(*event.final_message, is_subagent, situation.settings().final_message);
      if (!correction.empty()) answer = Answer::denial(std::move(correction));
    }
    answer.merge(checks(situation));
    answer = within_correction_limit(std::move(answer), event, sessions);
    if (answer.verdict == Answer::Verdict::none && !is_subagent) {
      failing_open("memory", [&] {
        save_turn(situation, event.final_message.value_or(""), sessions, database_);
      });
    }
    return answer;
  }

  Answer at_session_start(const Situation& situation) {
    Answer answer = word_on_settings(*situation.policy);
    answer.merge(checks(situation));
    consult(answer, "memory", [&] { return recall_notes(situation, sessions, database_); });
    return answer;
  }

  store::Database& database_;
  const fs::path scratch_;
  Firings firings_;
};

Guards::Guards(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
               fs::path scratch)
    : core_(std::make_unique<Core>(database, scheduler, policies, std::move(scratch))) {}

Guards::~Guards() = default;

std::optional<Answer> Guards::answer_at_once(const Situation& situation) {
  bool slow = true;
  failing_open("a guard", [&] { slow = takes_time(situation); });
  if (slow) return std::nullopt;
  return answer(situation);
}

Answer Guards::answer(const Situation& situation) {
  Answer answer;
  failing_open("a guard", [&] { answer = core_->answer(situation); });
  return answer;
}

bool Guards::busy() const {
  return core_->ahead.busy();
}

void Guards::tidy() {
  core_->sessions.forget_idle();
}

}  // namespace gated::guards
