#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "policy/guard_settings.hpp"

namespace gated::guards {

// What to tell an agent whose final message breaks the rules; empty if it keeps them.
std::string correction_for(std::string_view message, bool is_subagent,
                           const std::vector<policy::FinalMessageRule>& rules);

}  // namespace gated::guards
