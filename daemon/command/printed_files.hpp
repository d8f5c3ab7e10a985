#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "shell/script.hpp"

// What the usual text tools print of the files that they are given. Pure.
namespace gated::command {

// The words that name files which a command may print, its redirected input included.
std::vector<const shell::Word*> files_printed_by(const shell::SimpleCommand& command);

// A command with files to print, whose output reaches the agent through `first` to `last`.
struct Printing {
  std::size_t first = 0;
  std::size_t last = 0;
  bool encoded = false;  // as by base64, so that no secret can be told in the output
};
std::vector<Printing> printings_in(const shell::Script& script);

// The numbers, from 1, of the lines of `content` that come out of the pipeline. Where a command's
// choice of lines is not understood, it is taken to print them all.
std::vector<int> lines_printed(std::string_view content, const shell::Script& script,
                               const Printing& printing);

}  // namespace gated::command
