#pragma once

#include <map>
#include <string>

#include "gate/examination.hpp"

// Attempts are counted for a repository, a file and a rule, once for each refused push.
namespace gated::gate {

// See Examination::renamed.
std::map<std::string, std::string> find_renamed_files(store::Database& database,
                                                      const Examination& examination);

// Gives each blocking flaw the attempt that this push would be.
void foresee_attempts(store::Database& database, Examination& examination, const Pusher& pusher);

// The same, and stores the counts.
void count_attempts(store::Database& database, Examination& examination, const Pusher& pusher);

}  // namespace gated::gate
