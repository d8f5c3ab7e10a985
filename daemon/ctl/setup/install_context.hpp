#pragma once

#include <string>
#include <vector>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace gated::ctl {

enum class Scope { project, user };

// Where the installer runs.
struct InstallContext {
  Environment environment;
  fs::path home;
  fs::path programs;    // the folder that holds gate-shim and gated
  fs::path git_dir;     // empty outside a repository
  fs::path common_dir;  // the git folder that all worktrees share
  fs::path worktree;    // empty there too, and in a bare repository
  // The one in force; outside a repository, the user's core.hooksPath if it is absolute.
  fs::path hooks_folder;

  static InstallContext here();

  // Holds the links by which hooks find the programs, and the records of what was installed.
  fs::path data_folder() const { return home / ".local/share/gated"; }
  // Whether agents' files have somewhere to go, which in a bare repository they do not.
  bool can_wire_agents(Scope scope) const { return scope == Scope::user || !worktree.empty(); }
  // Whether the hooks folder lies outside the repository, where others may use it too.
  bool shares_hooks_folder() const;
  // Short, for a person.
  std::string shown(const fs::path& path) const;
  Finished run(std::vector<std::string> argv) const;
};

}  // namespace gated::ctl
