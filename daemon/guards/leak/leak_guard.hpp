#pragma once

#include "core/answer.hpp"
#include "guards/hook_context.hpp"

// Stops secrets on their way to the model.
namespace gated::guards {

// Refuses to show a file with secrets where the host could not mask them afterwards.
Answer guard_reads(const HookContext& context);
bool reads_need_files(const HookContext& context);

// Masks a tool's output, or where the host cannot, tells the user.
Answer guard_output(const HookContext& context);
bool output_needs_time(const HookContext& context);

// Covers the files that the prompt attaches with @ too.
Answer guard_prompt(const HookContext& context);

}  // namespace gated::guards
