#pragma once

#include <deque>
#include <mutex>
#include <string>

#include "core/answer.hpp"
#include "gate/audit.hpp"
#include "gate/evaluation.hpp"
#include "gate/wording.hpp"

namespace gated::gate {

struct GateResult {
  std::optional<findings::Outcome> outcome;  // nothing if there was no push to judge
  Answer answer;
};

// A small set that forgets its oldest entries. Safe across threads.
class RecentKeys {
 public:
  // False if it was there already.
  bool insert(const std::string& key);
  // False if it was not there.
  bool erase(const std::string& key);

 private:
  std::mutex mutex_;
  std::deque<std::string> keys_;
};

// Turns an evaluation into a result, with all that follows from one: attempts, history, audit
// events, the tag and the lessons. A store that cannot be written changes no verdict.
class Recorder {
 public:
  Recorder(store::Database& database, Audit& audit) : database_(database), audit_(audit) {}

  // `sole` says that the line has no other push.
  GateResult conclude(PushEvaluation& evaluation, const Pusher& pusher, Checkpoint checkpoint,
                      const std::string& session, bool sole);

 private:
  Answer answer_for_going_push(const PushEvaluation& evaluation, const std::string& tag,
                               const std::string& session);

  store::Database& database_;
  Audit& audit_;
  RecentKeys cleared_;  // pushes that the agent checkpoint has let go and that git's will see too
  RecentKeys told_;     // sessions that know which scanners are missing
};

}  // namespace gated::gate
