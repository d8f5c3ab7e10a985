#pragma once

#include "shell/unknown_values.hpp"

// Programs whose work is to run another command, and how each is told which.
namespace gated::shell {

struct Wrapper {
  enum Trait : unsigned {
    takes_assignments = 1,  // NAME=value before the command
    waits_for_dashes = 2,   // the command follows `--`, or a `starts` option
    joins_command = 4,      // its words are joined and given to a shell
    opens_shell = 8,        // with no command, a shell reads its input
    repeats = 16,
    adds_arguments = 32,
    detaches = 64,  // it may return while the command still runs
  };

  // Each is a list of words separated by spaces.
  std::string_view names;
  std::string_view subcommands;   // the first operand must be one of these
  std::string_view with_value;    // options that take a value, besides the next two kinds
  std::string_view folder;        // options that name the folder to run in
  std::string_view code;          // options whose value is run by a shell
  std::string_view runs_nothing;  // options with which no command is run
  std::string_view starts;
  int operands = 0;  // before the command, the subcommand aside
  unsigned traits = 0;

  bool has(Trait trait) const { return (traits & trait) != 0; }
};

struct WrapperOption {
  std::string name;
  Field value;
};

struct Wrapping {
  const Wrapper* wrapper = nullptr;
  std::vector<WrapperOption> options;
  Fields assignments;
  std::size_t command = 0;  // the index of its first word; past the end if there is none

  // The last option with any of the space-separated names.
  const WrapperOption* option(std::string_view names) const;
};

// Nothing if the words do not start with a wrapper, or ask it for help or the like.
std::optional<Wrapping> read_wrapping(const Fields& words);

// How `bash`, `sh` or their like is told what to run.
struct ShellCall {
  enum class From { argument, input, file };

  From from = From::input;
  std::size_t operand = 0;  // the index of the first word that is no option
  bool stops_on_error = false;
};
std::optional<ShellCall> read_shell_call(const Fields& words);

}  // namespace gated::shell
