#pragma once

#include <string>
#include <vector>

#include "git/history.hpp"

namespace gated::git {

struct TipVersions {
  std::vector<Object> files;         // each once, with the latest tip that has it; no sizes
  std::vector<std::string> deleted;  // paths that are no file at some tip
};

// What each tip holds at the paths that its own unpublished commits touch. `unpublished` lists
// parents first, with their changes. Starts two processes at most, however many tips there are.
TipVersions tip_versions(const Repository& repository, const std::vector<std::string>& tips,
                         const std::vector<Commit>& unpublished);

}  // namespace gated::git
