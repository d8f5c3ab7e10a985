#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/event.hpp"
#include "gate/notices.hpp"
#include "gate/recorder.hpp"
#include "gate/reply_claim.hpp"
#include "gate/wording.hpp"
#include "shell/script.hpp"

namespace gated::gate {

// What a checkpoint makes of one call, before anything is recorded.
struct Decision {
  Pusher pusher;
  Checkpoint checkpoint = Checkpoint::agent;
  fs::path cwd;
  std::string session;
  std::vector<command::PushPlan> plans;     // of a command line
  std::vector<PushEvaluation> evaluations;  // one that stops the call stands alone
  std::optional<std::string> refusal;
  std::string for_person;  // of that refusal
  std::optional<findings::IncompleteScan> fault;

  bool stops() const;
  bool has_push() const { return !plans.empty() || !evaluations.empty(); }
};

// The two checkpoints. Calls are safe across threads. None throws: a fault stops a push, and
// nothing else.
class Gate {
 public:
  Gate(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
       findings::GivenAdvice& advice, fs::path scratch);

  // These block until their scans end.
  Decision decide_command(const Event& event, const shell::Script& script,
                          const Environment& caller);
  Decision decide_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                           const fs::path& cwd, const Environment& caller);

  // Makes a decision count, and words it. A push that a guard denies is never brought here.
  // `daemon_stays` is false in `gated --once`, whose memory git's hook will not share.
  GateResult record(Decision& decision, ReplyClaim& claim, bool daemon_stays);

  PushEvaluator& evaluator() { return evaluator_; }
  Audit& audit() { return audit_; }
  Notices& notices() { return notices_; }
  bool is_notifying() const { return audit_.is_notifying(); }

 private:
  void evaluate(std::vector<command::Push> pushes, Decision& decision);
  GateResult record_pushes(Decision& decision, ReplyClaim& claim, bool daemon_stays);
  GateResult refuse(const Decision& decision, const std::string& text);
  GateResult report_fault(const Decision& decision, const findings::IncompleteScan& fault);
  void tell_person(const Decision& decision, std::string repository, std::string text);
  void record_event(const Decision& decision, json::object event);
  bool hand_over(const std::vector<command::PushPlan>& plans, bool line_runs, bool daemon_stays);

  store::Database& database_;
  policy::Policies& policies_;
  const fs::path scratch_;
  PushEvaluator evaluator_;
  Audit audit_;
  Recorder recorder_;
  Notices notices_;
};

}  // namespace gated::gate
