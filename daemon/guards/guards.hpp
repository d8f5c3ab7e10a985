#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "core/answer.hpp"
#include "guards/hook_context.hpp"
#include "scan/scheduler.hpp"
#include "store/database.hpp"

namespace gated::guards {

// Everything in the agent's loop but the push. Safe across threads.
class Guards {
 public:
  Guards(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
         fs::path scratch);

  ~Guards();

  // The answer, if it takes no process, database or large file; this runs on the socket's thread.
  // If it gives nothing, it has had no effect, and `answer` is called on another thread.
  std::optional<Answer> answer_at_once(const HookContext& context);
  Answer answer(const HookContext& context);

  // Whether scans ahead are waiting to start or under way.
  bool busy() const;
  // Forgets ended sessions. Called every few seconds, off the socket's thread.
  void tidy();

 private:
  class Core;
  std::unique_ptr<Core> core_;
};

}  // namespace gated::guards
