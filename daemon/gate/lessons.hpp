#pragma once

#include <string>
#include <vector>

#include "command/push_plan.hpp"
#include "core/finding.hpp"
#include "store/lessons.hpp"

// What a fixed finding teaches, written into CONTEXT.md for the agents that come after.
namespace gated::gate {

std::string lesson_of(const Finding& finding);

// Adds each lesson that is not there yet at the end of the section "4. Continuous Evolution".
std::string with_lessons(std::string_view context, const std::vector<store::Lesson>& lessons);

// Commits the waiting lessons, if the push will carry the commit and nothing of the user's is swept
// into it; otherwise they wait. Returns whether it made a commit.
bool commit_lessons(store::Database& database, const command::Push& push);

}  // namespace gated::gate
