#pragma once

#include <string>
#include <vector>

#include "ctl/command.hpp"

// Reads gatectl's own command line.
namespace gated::ctl {

struct Invocation {
  enum class Wish { run, help, version, nothing };

  Wish wish = Wish::nothing;
  std::string topic;  // as in command_guide.hpp; to run, it is a command
  Arguments arguments;
};

// Throws Error `usage`, whose lines say what is wrong, what may be meant and where help is.
Invocation read_command_line(std::vector<std::string> words);

// Returns the exit code.
int carry_out(const Invocation& invocation);

Subcommand help_command();

}  // namespace gated::ctl
