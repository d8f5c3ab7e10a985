#pragma once

#include "core/answer.hpp"
#include "guards/hook_context.hpp"
#include "guards/sessions.hpp"

namespace gated::guards {

// Whether any [[check]] applies to the event. Starts nothing.
bool has_checks(const HookContext& context);

// Runs them in order. A broken one lets the work go on, and is reported once in a session.
Answer run_checks(const HookContext& context, Sessions& sessions, const fs::path& scratch);

}  // namespace gated::guards
