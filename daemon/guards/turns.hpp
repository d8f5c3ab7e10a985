#pragma once

#include <optional>
#include <string>

#include "core/answer.hpp"
#include "guards/hook_context.hpp"
#include "guards/sessions.hpp"

// A turn runs from a person's prompt to the stop that is let through. The hosts' own caps and flags
// for repeated stops are unreliable, so the count is kept here.
namespace gated::guards {

inline constexpr int most_corrections = 3;

// False if the prompt is only our correction, which some hosts send back as a prompt.
bool begin_turn(const HookContext& context, Sessions& sessions);

void keep_response(const Event& event, Sessions& sessions);
// From the stop event, or from the response before it; nothing if the host gave none.
std::optional<std::string> take_final_message(const Event& event, Sessions& sessions);

bool may_send_back(const Event& event, Sessions& sessions);
// Lets the agent stop, and tells the person, once it has been sent back often enough.
Answer within_correction_limit(Answer answer, const Event& event, Sessions& sessions);

}  // namespace gated::guards
