#pragma once

#include <string>
#include <vector>

#include "git/repository.hpp"

// Works out how a project runs its tests. The commands are gated's own words: a repository only
// chooses among them, so none of its text reaches an agent as an instruction.
namespace gated::gate {

struct TestCommand {
  std::string command;
  std::string folder;  // where to run it: empty for the top, or else ending in a slash

  bool operator==(const TestCommand&) const = default;
};

// For each source file of a commit, that of the nearest project above it that fits its language.
// There are no repeats. Throws if git fails.
std::vector<TestCommand> test_commands_in(const git::Repository& repository,
                                          const std::string& commit,
                                          const std::vector<std::string>& sources);

}  // namespace gated::gate
