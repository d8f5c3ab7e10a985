#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace gated::scanners {

// The code inside a file of another kind, as a file of its own that a language's rules can read.
struct Excerpt {
  std::string_view ending;  // of a file in the code's language
  std::string code;
  std::vector<int> lines;  // for each line of the code, the line of the file that holds it
  std::string problem;     // why some of the file's code may be missing

  void add_line(std::string_view text, int line_in_file) {
    code.append(text).push_back('\n');
    lines.push_back(line_in_file);
  }

  void add_lines(std::string_view text, int first_in_file) {
    for (const std::string_view line : split(text, '\n')) add_line(line, first_in_file++);
  }
};

}  // namespace gated::scanners
