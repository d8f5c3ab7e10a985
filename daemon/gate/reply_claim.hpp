#pragma once

#include <atomic>

namespace gated::gate {

// Settles the race between a verdict and its caller's deadline, so that a push which was told
// *pending* never costs an attempt.
class ReplyClaim {
 public:
  // By the judge, before it records anything. False if the caller has gone.
  bool take() { return move_to(State::claimed); }
  // By the judge, once its answer is the one that the caller would get at the deadline.
  void release() {
    State expected = State::claimed;
    state_.compare_exchange_strong(expected, State::waiting);
  }
  // By the caller. False while the judge is recording.
  bool abandon() { return move_to(State::abandoned); }

 private:
  enum class State { waiting, claimed, abandoned };

  bool move_to(State wanted) {
    State expected = State::waiting;
    return state_.compare_exchange_strong(expected, wanted) || expected == wanted;
  }

  std::atomic<State> state_{State::waiting};
};

}  // namespace gated::gate
