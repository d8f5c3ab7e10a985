#pragma once

#include <string>
#include <vector>

#include "gate/evaluation.hpp"
#include "gate/test_command.hpp"

namespace gated::gate {

enum class Checkpoint { agent, git };

// What the words of a refusal depend on, beside the report.
struct Situation {
  Checkpoint checkpoint = Checkpoint::agent;
  int max_retries = 0;
  std::vector<TestCommand> tests;
  bool has_skills = false;       // the pusher's host can load the kit's skills
  bool local_waivers = true;     // a waiver counts even if it is not shared
  bool may_allow_errors = true;  // no floor rules allow_on_error out
  std::string folder;            // where a person runs gatectl; empty if that is not known
  std::string store_problem;
};

// Looks at the pushed commit and at what is installed. Never throws.
Situation situation_of(const PushEvaluation& evaluation, const Pusher& pusher,
                       Checkpoint checkpoint);

}  // namespace gated::gate
