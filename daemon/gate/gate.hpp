#pragma once

#include <string>
#include <vector>

#include "core/event.hpp"
#include "gate/verdict.hpp"
#include "gate/waiter.hpp"
#include "shell/script.hpp"

namespace gated::gate {

// The two checkpoints. Calls block until their scans end, and are safe across threads.
class Gate {
 public:
  Gate(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
       fs::path scratch);

  // Never throws: a fault stops a push, and nothing else.
  Verdict judge_command(const Event& event, const shell::Script& script, const Environment& caller,
                        Waiter& waiter);
  Verdict judge_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                         const fs::path& cwd, const Environment& caller, Waiter& waiter);

  // What the agent checkpoint does with each push in a line. Runs no scanner.
  std::vector<command::Plan> plan(const shell::Script& script, std::string_view text,
                                  const fs::path& cwd, const Environment& caller);

  Examiner& examiner() { return examiner_; }
  Audit& audit() { return audit_; }
  bool is_notifying() const { return audit_.is_notifying(); }

 private:
  Verdict judge_plans(const std::vector<command::Plan>& plans, const Event& event,
                      const Pusher& pusher, Waiter& waiter);
  Verdict judge(std::vector<command::Push> pushes, const Pusher& pusher, Checkpoint checkpoint,
                const std::string& session, bool sole, Waiter& waiter);
  Verdict refuse(const std::string& text, const Event& event, const Pusher& pusher);
  void hand_over(const std::vector<command::Plan>& plans, bool line_runs);

  store::Database& database_;
  policy::Policies& policies_;
  const fs::path scratch_;
  Examiner examiner_;
  Audit audit_;
  Recorder recorder_;
};

}  // namespace gated::gate
