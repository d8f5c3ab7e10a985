#pragma once

#include <string>
#include <vector>

#include "core/event.hpp"
#include "gate/recorder.hpp"
#include "gate/reply_claim.hpp"
#include "shell/script.hpp"

namespace gated::gate {

// The two checkpoints. Calls block until their scans end, and are safe across threads.
class Gate {
 public:
  Gate(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
       fs::path scratch);

  // Never throws: a fault stops a push, and nothing else.
  GateResult judge_command(const Event& event, const shell::Script& script,
                           const Environment& caller, ReplyClaim& claim);
  GateResult judge_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                            const fs::path& cwd, const Environment& caller, ReplyClaim& claim);

  // What the agent checkpoint does with each push in a line. Runs no scanner.
  std::vector<command::PushPlan> plan(const shell::Script& script, std::string_view text,
                                      const fs::path& cwd, const Environment& caller);

  PushEvaluator& evaluator() { return evaluator_; }
  Audit& audit() { return audit_; }
  bool is_notifying() const { return audit_.is_notifying(); }

 private:
  GateResult judge_plans(const std::vector<command::PushPlan>& plans, const Event& event,
                         const Pusher& pusher, ReplyClaim& claim);
  GateResult judge(std::vector<command::Push> pushes, const Pusher& pusher, Checkpoint checkpoint,
                   const std::string& session, bool sole, ReplyClaim& claim);
  GateResult refuse(const std::string& text, const Event& event, const Pusher& pusher);
  void hand_over(const std::vector<command::PushPlan>& plans, bool line_runs);

  store::Database& database_;
  policy::Policies& policies_;
  const fs::path scratch_;
  PushEvaluator evaluator_;
  Audit audit_;
  Recorder recorder_;
};

}  // namespace gated::gate
