#pragma once

#include <string_view>
#include <vector>

namespace gated::findings {

struct Call {
  std::string_view name;  // its last word, such as `run` of `subprocess.run`
  bool is_open = false;   // data can reach its first argument, which is no list or plain string

  bool operator==(const Call&) const = default;
};

bool is_name_character(char c);

// What looks like a call in one line of any language, from left to right.
std::vector<Call> calls_in(std::string_view code);

}  // namespace gated::findings
