#pragma once

#include <string>

#include "core/answer.hpp"
#include "findings/advice.hpp"
#include "gate/advisory_wording.hpp"
#include "gate/audit.hpp"
#include "gate/evaluation.hpp"
#include "gate/situation.hpp"
#include "support/lru.hpp"

namespace gated::gate {

struct GateResult {
  std::optional<findings::Outcome> outcome;  // nothing if there was no push to judge
  Answer answer;
  std::string for_person;  // of a refusal that waits for one
};

// Turns an evaluation into a result, with all that follows from one: attempts, history, audit
// events, the tag and the lessons. A store that cannot be written changes no verdict.
class Recorder {
 public:
  Recorder(store::Database& database, Audit& audit, findings::GivenAdvice& advice)
      : database_(database), audit_(audit), advice_(advice) {}

  // `sole` says that the line has no other push.
  GateResult conclude(PushEvaluation& evaluation, const Pusher& pusher, Checkpoint checkpoint,
                      const std::string& session, bool sole);
  // Once for each session: which entries of an approved policy have changed and so do not run.
  Answer word_on_lapsed_entries(const PushEvaluation& evaluation, const std::string& session);

 private:
  findings::Report news_in(const PushEvaluation& evaluation, Checkpoint checkpoint,
                           const std::string& session);
  Answer answer_for_going_push(const findings::Report& report, const UnverifiedTag& tag,
                               const std::string& session);

  store::Database& database_;
  Audit& audit_;
  findings::GivenAdvice& advice_;
  // Pushes that the agent checkpoint has let go and that git's will see too.
  SharedLru<std::string> cleared_{512};
  SharedLru<std::string> told_{512};  // what each session is told only once
};

}  // namespace gated::gate
