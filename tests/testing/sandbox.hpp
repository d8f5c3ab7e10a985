#pragma once

#include <string>

#include "support/environment.hpp"
#include "support/files.hpp"

namespace gated::testing {

// A scratch HOME, with a git identity, in which a test runs real programs.
class Sandbox {
 public:
  Sandbox();

  const fs::path& root() const { return folder_.path(); }
  Environment& environment() { return environment_; }

  // Runs bash in `folder`, below the root, and returns its trimmed output. Throws if it fails.
  // The script can call `commit FILE TEXT`.
  std::string sh(const std::string& script, const fs::path& folder = ".") const;

  // Makes work/, a clone of origin.git with one published commit on main, and returns its path.
  fs::path make_clone() const;

 private:
  ScratchFolder folder_;
  Environment environment_;
};

}  // namespace gated::testing
