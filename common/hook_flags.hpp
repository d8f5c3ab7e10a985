#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace gated {

// The shim's command line.
struct HookFlags {
  std::string host;
  std::string event;
  std::optional<std::chrono::milliseconds> deadline;
  std::vector<std::string> operands;  // from git: the remote's name and URL
  std::string error;

  bool is_git() const { return host == "git"; }
};

// A flag that is given twice has its last value.
HookFlags parse_hook_flags(const std::vector<std::string>& args);

}  // namespace gated
