#pragma once

#include <string>

#include "gate/evaluation.hpp"

namespace gated::gate {

// Judges the commits that `head` has and `base` lacks, under the policy of `base`, and records
// nothing. With no base, it judges what a push of `head` would send, under the policy in force.
findings::Report check_range(PushEvaluator& evaluator, policy::Policies& policies,
                             const git::Repository& repository, const std::string& base,
                             const std::string& head, const Pusher& pusher);

}  // namespace gated::gate
