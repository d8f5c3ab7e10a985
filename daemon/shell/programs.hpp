#pragma once

#include "shell/script.hpp"

namespace gated::shell {

// Whether the command is known to write no file and move no ref. Never true of git, whose
// subcommands the gate knows.
bool only_reads(const SimpleCommand& command);

}  // namespace gated::shell
