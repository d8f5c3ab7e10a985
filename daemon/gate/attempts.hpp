#pragma once

#include <map>
#include <string>

#include "gate/evaluation.hpp"

// Attempts are counted for a repository, a file and a rule, once for each refused push.
namespace gated::gate {

// See PushEvaluation::renamed.
std::map<std::string, std::string> find_renamed_files(store::Database& database,
                                                      const PushEvaluation& evaluation);

// Gives each blocking flaw the attempt that this push would be.
void next_attempts(store::Database& database, PushEvaluation& evaluation, const Pusher& pusher);

// The same, and stores the counts.
void count_attempts(store::Database& database, PushEvaluation& evaluation, const Pusher& pusher);

}  // namespace gated::gate
