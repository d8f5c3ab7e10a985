#pragma once

#include "core/answer.hpp"
#include "guards/sessions.hpp"
#include "guards/situation.hpp"

namespace gated::guards {

// Whether any [[check]] applies to the event. Starts nothing.
bool has_checks(const Situation& situation);

// Runs them in order. A broken one lets the work go on, and is reported once in a session.
Answer run_checks(const Situation& situation, Sessions& sessions, const fs::path& scratch);

}  // namespace gated::guards
