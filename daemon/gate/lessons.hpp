#pragma once

#include <string>
#include <vector>

#include "core/finding.hpp"
#include "store/lessons.hpp"

// What a fixed finding teaches, written into CONTEXT.md for the agents that come after.
namespace gated::gate {

std::string lesson_of(const Finding& finding);

// Adds each lesson that is not there yet at the end of the section "4. Continuous Evolution".
std::string with_lessons(std::string_view context, const std::vector<store::Lesson>& lessons);

// Whether a hook's script does more than call the gate and Git LFS.
bool may_refuse_commits(std::string_view script);

}  // namespace gated::gate
