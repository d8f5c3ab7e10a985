#pragma once

#include <optional>

#include "core/answer.hpp"
#include "guards/duplicate_events.hpp"
#include "guards/lost_checkpoint.hpp"
#include "guards/scan_ahead.hpp"

namespace gated::guards {

// Everything in the agent's loop but the push. Safe across threads.
class Guards {
 public:
  Guards(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
         findings::GivenAdvice& advice, fs::path scratch, fs::path advisories);

  // The answer, if it takes no process, database or large file; this runs on the socket's thread.
  // If it gives nothing, it has had no effect, and `answer` is called on another thread.
  std::optional<Answer> answer_at_once(const HookContext& context);
  Answer answer(const HookContext& context);

  // Whether scans ahead are waiting to start or under way.
  bool busy() const { return ahead_.busy(); }
  // Forgets ended sessions. Called every few seconds, off the socket's thread.
  void tidy() { sessions_.forget_idle(); }

 private:
  Answer decide(const HookContext& context);
  Answer checks(const HookContext& context);
  Answer checks_once(const HookContext& context);
  Answer before_tool(const HookContext& context);
  Answer after_tool(const HookContext& context);
  Answer at_prompt(const HookContext& given);
  Answer at_stop(const HookContext& given);
  Answer at_session_start(const HookContext& context);

  store::Database& database_;
  findings::GivenAdvice& advice_;
  const fs::path scratch_;
  const fs::path advisories_;
  DuplicateEvents duplicates_;
  Sessions sessions_;
  LostCheckpoint checkpoint_;
  ScanAhead ahead_;
};

}  // namespace gated::guards
