#pragma once

#include "core/answer.hpp"
#include "guards/situation.hpp"

// Stops secrets on their way to the model.
namespace gated::guards {

// Refuses to show a file with secrets where the host could not mask them afterwards.
Answer guard_reads(const Situation& situation);
bool reads_need_files(const Situation& situation);

// Masks a tool's output, or where the host cannot, tells the user.
Answer guard_output(const Situation& situation);
bool output_needs_time(const Situation& situation);

// Covers the files that the prompt attaches with @ too.
Answer guard_prompt(const Situation& situation);

}  // namespace gated::guards
