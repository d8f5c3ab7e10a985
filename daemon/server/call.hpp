#pragma once

#include <chrono>
#include <mutex>
#include <optional>

#include "common/hook_flags.hpp"
#include "common/wire.hpp"
#include "gate/reply_claim.hpp"
#include "server/engine.hpp"

namespace gated::server {

// One request, from its arrival to its reply.
class Call {
 public:
  // `scans_go_on` is false in `gated --once`, which ends with its request.
  Call(Engine& engine, wire::Request request, bool scans_go_on);

  // The reply, if it takes no process, no database and little time.
  std::optional<wire::Reply> answer_at_once();
  // Blocks, and never throws.
  wire::Reply answer();

  std::optional<std::chrono::steady_clock::time_point> deadline() const;
  // From another thread, at the deadline or when the client has gone: the reply to give in place of
  // the answer. Nothing while a verdict is being recorded; it will be ready in a moment.
  std::optional<wire::Reply> give_up();

 private:
  void read_hook();
  wire::Reply answer_hook();
  wire::Reply answer_push(gate::Decision decision);
  wire::Reply answer_git();
  Answer ask_guards();
  void settle_late_reply(Answer of_gate);
  wire::Reply answer_unreadable(const std::string& problem);
  wire::Reply conclude(Answer answer, std::optional<findings::Outcome> outcome);
  wire::Reply encoded(const Answer& answer) const;
  void set_late_reply(wire::Reply reply);
  void count(std::string_view outcome);

  Engine& engine_;
  const std::chrono::steady_clock::time_point arrived_ = std::chrono::steady_clock::now();
  wire::Request request_;
  const HookFlags flags_;
  Environment environment_;
  const bool scans_go_on_;

  std::optional<hosts::Decoded> decoded_;
  shell::Script script_;
  bool needs_gate_ = false;
  std::optional<git::Location> location_;
  policy::PolicyPtr policy_;

  gate::ReplyClaim claim_;
  std::shared_ptr<std::atomic<bool>> departure_;  // for a control
  std::mutex late_mutex_;
  std::optional<wire::Reply> late_reply_;
  std::optional<Answer> gate_answer_;  // until it is set, the late reply is *pending*
  Answer guards_so_far_;
};

}  // namespace gated::server
