#pragma once

#include <string>
#include <vector>

#include "command/tool_files.hpp"

namespace gated::command {

// What the commands before a commit, which could not be played, may do to files.
class EarlierWrites {
 public:
  void add(const shell::SimpleCommand& command, const WorkingFolder& start);

  // Whether they may change or remove the file, or keep a new one out of the commit.
  bool may_affect(const fs::path& file, bool is_new) const;

 private:
  std::vector<fs::path> files_;
  std::vector<fs::path> trees_;
  std::string text_;
};

}  // namespace gated::command
