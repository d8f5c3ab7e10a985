#pragma once

#include <string_view>

#include "core/answer.hpp"
#include "guards/hook_context.hpp"
#include "guards/sessions.hpp"
#include "store/database.hpp"

// The memory guard.
namespace gated::guards {

// At a session's start, the latest notes; at a prompt, those that match it. Each is given once.
Answer recall_notes(const HookContext& context, Sessions& sessions, store::Database& database);

// Whether turns are saved, so that the start of each prompt must be kept until its turn ends.
bool saves_turns(const HookContext& context);

// Counts a turn that has ended, and saves its request and outcome if the settings say so.
void save_turn(const HookContext& context, std::string_view final_message, Sessions& sessions,
               store::Database& database);

}  // namespace gated::guards
