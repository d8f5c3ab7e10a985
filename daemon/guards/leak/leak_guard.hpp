#pragma once

#include "core/answer.hpp"
#include "guards/hook_context.hpp"
#include "store/database.hpp"

// Keeps secrets from the model and out of commits, and the mask out of files.
namespace gated::guards {

// Refuses to show a file with secrets where the host could not mask them afterwards.
Answer guard_reads(const HookContext& context);
bool reads_need_files(const HookContext& context);

// Masks a tool's output, or where the host cannot, tells the user.
Answer guard_output(const HookContext& context);
bool output_needs_time(const HookContext& context);

// Covers the files that the prompt attaches with @ too.
Answer guard_prompt(const HookContext& context);

// Refuses a write, by a tool or by the shell, that would put the mask in a secret's place.
Answer guard_masked_writes(const HookContext& context);

// If not, the guard has nothing to look at.
bool may_write_mask(const HookContext& context);

// Whether the line has a `git commit`, or what may be an alias for one. Starts nothing.
bool may_commit(const shell::Script& script);

// Refuses a commit that would add a secret or a key file. It plays the line's `git add` and
// `git commit` in a scratch index; what it cannot predict it leaves to the push gate.
Answer guard_commits(const HookContext& context, store::Database& database,
                     const fs::path& scratch);

}  // namespace gated::guards
