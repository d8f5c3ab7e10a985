#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "core/answer.hpp"
#include "guards/situation.hpp"
#include "scan/scheduler.hpp"
#include "store/database.hpp"

namespace gated::guards {

// Everything in the agent's loop but the push. Safe across threads.
class Guards {
 public:
  Guards(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies,
         fs::path scratch);
  // Saves what is held in memory.
  ~Guards();

  // The answer, if it takes no process, database or large file; this runs on the socket's thread.
  // If it gives nothing, it has had no effect, and `answer` is called on another thread.
  std::optional<Answer> answer_at_once(const Situation& situation);
  Answer answer(const Situation& situation);

  // Counts one hook call, in memory.
  void count(const Event& event, const policy::Policy& policy, std::string_view outcome,
             std::chrono::microseconds latency);

  // Whether scans ahead are waiting to start or under way.
  bool busy() const;
  // Saves counts and forgets ended sessions. Called every few seconds, off the socket's thread.
  void tidy();
  // Writes the counts held in memory to the database now.
  void save_counts();
  // Rolls up old counts.
  void collect_garbage();

 private:
  class Core;
  std::unique_ptr<Core> core_;
};

}  // namespace gated::guards
