#pragma once

#include <string_view>
#include <vector>

#include "command/package_specs.hpp"
#include "command/tool_files.hpp"

namespace gated::command {

// What one command asks of an ecosystem's public registry.
struct Install {
  std::string_view manager;
  std::string_view ecosystem;
  fs::path folder;
  std::vector<Package> packages;
  std::vector<fs::path> requirement_files;
  bool prefers_installed = false;  // as npx does, it fetches a bare name only if that is missing
  bool sees_workspace = false;
};

// The packages that a line names to install or run. A command that names none, or that names a
// source of its own, is left out. Pure, and quick enough for every tool call.
std::vector<Install> installs_of(const shell::Script& script, const WorkingFolder& start);

}  // namespace gated::command
