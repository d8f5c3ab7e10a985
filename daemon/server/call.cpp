#include "server/call.hpp"

#include <future>

#include "command/push_detection.hpp"
#include "common/fallback.hpp"
#include "core/log.hpp"
#include "secrets/redact.hpp"
#include "server/control/control.hpp"
#include "support/text.hpp"

namespace gated::server {
namespace {

// Reading more than this on the socket's thread would keep other clients waiting.
constexpr std::size_t largest_quick_payload = std::size_t{32} << 10;

// Before a push, the guards must leave the gate this long to record it.
constexpr std::chrono::milliseconds time_to_record{250};

class ActivePush {
 public:
  explicit ActivePush(Engine& engine) : count_(engine.active_pushes) { ++count_; }
  ActivePush(const ActivePush&) = delete;
  ActivePush& operator=(const ActivePush&) = delete;
  ~ActivePush() { --count_; }

 private:
  std::atomic<int>& count_;
};

std::string_view outcome_word(const Answer& answer) {
  if (answer.verdict == Answer::Verdict::deny) return "deny";
  if (answer.verdict == Answer::Verdict::ask) return "ask";
  if (answer.mask) return "mask";
  return answer.context.empty() ? "silent" : "context";
}

wire::Reply reply_to_git(const Answer& answer) {
  const bool stops = answer.verdict != Answer::Verdict::none;
  const std::string& text = stops ? answer.reason : answer.notice;
  return {.exit_code = stops ? 1 : 0, .err = text.empty() ? "" : text + "\n"};
}

}  // namespace

Call::Call(Engine& engine, wire::Request request, bool scans_go_on)
    : engine_(engine),
      request_(std::move(request)),
      flags_(request_.kind == wire::Request::Kind::hook ? parse_hook_flags(request_.args)
                                                        : HookFlags()),
      environment_(std::move(request_.env)),
      scans_go_on_(scans_go_on) {
  if (request_.kind == wire::Request::Kind::control)
    departure_ = std::make_shared<std::atomic<bool>>(false);
}

std::optional<std::chrono::steady_clock::time_point> Call::deadline() const {
  if (!flags_.deadline) return std::nullopt;
  return arrived_ + *flags_.deadline;
}

void Call::read_hook() {
  if (decoded_) return;
  const std::optional<Host> host = parse_host(flags_.host);
  hosts::Decoded decoded =
      hosts::decode({host, flags_.event, request_.input, request_.cwd}, environment_);
  if (!flags_.error.empty()) decoded.problem = flags_.error;
  if (!host && !flags_.host.empty()) {
    decoded.problem = "--host takes antigravity, claude, codex, gemini, cursor, copilot or git";
  }
  const Event& event = decoded.event;
  if (!decoded.problem) {
    engine_.calls.assign_key(decoded);
    if (event.tool == Event::Tool::shell) {
      environment_ = hosts::shell_environment(event, std::move(environment_));
      script_ =
          shell::read_script(event.command, {event.cwd, std::string(environment_.get("HOME"))});
      needs_gate_ = event.kind == Event::Kind::before_tool &&
                    command::needs_gate(script_, event.command, environment_);
    }
    needs_gate_ |= event.upload.has_value();
    location_ = git::locate(event.cwd);
  }
  decoded_ = std::move(decoded);
}

std::optional<wire::Reply> Call::answer_at_once() {
  if (request_.kind != wire::Request::Kind::hook || flags_.is_git() ||
      request_.input.size() > largest_quick_payload) {
    return std::nullopt;
  }
  try {
    read_hook();
    const Event& event = decoded_->event;
    if (decoded_->problem || needs_gate_ || hosts::needs_transcript(event)) return std::nullopt;
    policy_ = engine_.policies.loaded(location_, environment_);
    if (!policy_) return std::nullopt;
    const auto answer =
        engine_.guards.answer_at_once({event, environment_, location_, policy_, script_});
    if (answer) return conclude(*answer, std::nullopt);
  } catch (const std::exception&) {
    // `answer` meets the same fault, and reports it.
  }
  return std::nullopt;
}

wire::Reply Call::answer() {
  try {
    if (request_.kind == wire::Request::Kind::control) {
      return run_control(engine_, request_, environment_, departure_);
    }
    return flags_.is_git() ? answer_git() : answer_hook();
  } catch (const std::exception& error) {
    log_line(error.what());
    return fallback_reply(flags_, request_.input, safe_detail(error.what()));
  }
}

wire::Reply Call::answer_git() {
  if (!flags_.error.empty()) return fallback_reply(flags_, "", flags_.error);
  if (auto reply = engine_.hook_pairs.repeat(request_, environment_)) return std::move(*reply);
  engine_.hook_pairs.note(request_, environment_, true);  // in case the deadline comes first
  const ActivePush active(engine_);
  set_late_reply(reply_to_git(Answer::denial(gate::late_text(scans_go_on_))));
  gate::Decision decision =
      engine_.gate.decide_pre_push(flags_.operands, request_.input, request_.cwd, environment_);
  const gate::GateResult result = engine_.gate.record(decision, claim_, scans_go_on_);
  decoded_ = {.event = {.host = Host::git, .kind = Event::Kind::pre_push, .name = "pre-push"}};
  policy_ = engine_.policies.load(git::locate(request_.cwd), environment_);
  count(result.outcome ? findings::name_of(*result.outcome) : "silent");
  engine_.hook_pairs.note(request_, environment_, result.answer.verdict != Answer::Verdict::none);
  return reply_to_git(result.answer);
}

wire::Reply Call::answer_hook() {
  read_hook();
  if (decoded_->problem) return answer_unreadable(safe_detail(*decoded_->problem));
  if (needs_gate_) {
    const ActivePush active(engine_);
    set_late_reply(encoded(Answer::denial(gate::late_text(scans_go_on_))));
    gate::Decision decision = engine_.gate.decide_command(decoded_->event, script_, environment_);
    if (decision.stops() || decision.has_push()) return answer_push(std::move(decision));
  }
  set_late_reply(encoded({}));
  // From here on a fallback needs only the event's kind, which the shorter payload tells too.
  if (decoded_->event.payload.size() < request_.input.size() / 2) {
    std::string(decoded_->event.payload).swap(request_.input);
  }
  policy_ = engine_.policies.load(location_, environment_);
  settle_late_reply({});
  return conclude(ask_guards(), std::nullopt);
}

// The guards come between the decision and its record, so that a push which they deny leaves none.
// A slow check must not hold up the record, so they run beside this thread.
wire::Reply Call::answer_push(gate::Decision decision) {
  policy_ = engine_.policies.load(location_, environment_);
  std::future<Answer> guards;
  Answer said;
  if (!decision.stops()) {
    guards = std::async(std::launch::async, [this] { return ask_guards(); });
    const auto now = std::chrono::steady_clock::now();
    const auto left = deadline().value_or(now + std::chrono::hours(24)) - now;
    if (guards.wait_for(std::max(left - time_to_record, left / 2)) == std::future_status::ready) {
      said = guards.get();
    } else {
      const std::lock_guard lock(late_mutex_);
      said = guards_so_far_;
    }
  }
  gate::GateResult result;
  if (said.verdict != Answer::Verdict::deny)
    result = engine_.gate.record(decision, claim_, scans_go_on_);
  settle_late_reply(result.answer);
  claim_.release();
  result.answer.merge(guards.valid() ? guards.get() : said);
  return conclude(result.answer, result.outcome);
}

Answer Call::ask_guards() {
  const auto note = [&](const Answer& part) {
    const std::lock_guard lock(late_mutex_);
    guards_so_far_.merge(part);
  };
  Answer answer;
  log_and_continue("a guard failed, and the work goes on", [&] {
    Event& event = decoded_->event;
    if (hosts::needs_transcript(event)) hosts::complete_from_transcript(event);
    answer = engine_.guards.answer({event, environment_, location_, policy_, script_, note});
  });
  return answer;
}

wire::Reply Call::answer_unreadable(const std::string& problem) {
  log_line("a hook call could not be read: " + problem);
  if (may_be_push(flags_, request_.input)) {
    const std::string reason = "Security Gate: the hook call could not be read (" + problem +
                               ") and may be a push, so nothing ran. Run `gatectl doctor`.";
    const Event& event = decoded_->event;
    return event.kind == Event::Kind::before_tool && event.channels.deny
               ? encoded(Answer::denial(reason))
               : all_host_refusal(flags_, reason);
  }
  return {.err = "gate-shim: the hook call was passed over: " + problem + "\n"};
}

wire::Reply Call::conclude(Answer answer, std::optional<findings::Outcome> outcome) {
  const fs::path none;
  const fs::path& repository = location_ ? location_->common_dir : none;
  answer.merge({.notice = engine_.gate.notices().collect(decoded_->event, repository.native())});
  wire::Reply reply = encoded(answer);
  count(outcome ? findings::name_of(*outcome) : outcome_word(answer));
  return reply;
}

wire::Reply Call::encoded(const Answer& answer) const {
  return hosts::encode(decoded_->event, answer,
                       {policy_ && policy_->settings.antigravity_neutral_allows});
}

void Call::count(std::string_view outcome) {
  const Event& event = decoded_->event;
  if (!event.host_is_guess) engine_.counter.note_caller(event.host);
  if (!policy_->settings.guards.telemetry) return;
  const auto latency = std::chrono::steady_clock::now() - arrived_;
  engine_.counter.count(event, outcome,
                        std::chrono::duration_cast<std::chrono::microseconds>(latency));
  engine_.exporter.note_call(policy_->settings.guards.otlp_endpoint, environment_);
}

void Call::set_late_reply(wire::Reply reply) {
  const std::lock_guard lock(late_mutex_);
  late_reply_ = std::move(reply);
}

void Call::settle_late_reply(Answer of_gate) {
  const std::lock_guard lock(late_mutex_);
  gate_answer_ = std::move(of_gate);
  late_reply_.reset();
}

std::optional<wire::Reply> Call::give_up() {
  if (departure_) *departure_ = true;
  if (!claim_.abandon()) return std::nullopt;
  const std::lock_guard lock(late_mutex_);
  if (late_reply_) return late_reply_;
  // Only now, since to mask a long output takes time and memory.
  if (gate_answer_) {
    Answer answer = *gate_answer_;
    answer.merge(guards_so_far_);
    answer.reason.resize(cut(answer.reason, longest_reply_text).size());
    return encoded(answer);
  }
  return fallback_reply(flags_, request_.input, "the deadline came before the call was read");
}

}  // namespace gated::server
