#pragma once

#include <string>

namespace gated {

// Where one user's daemon is found and keeps its files.
struct Paths {
  // Depends only on GATED_HOME or the home folder, so that callers whose XDG variables differ
  // still meet at one daemon.
  std::string meeting_folder;
  std::string socket;
  std::string lock;
  bool follows_xdg = true;  // false under GATED_HOME

  std::string state_folder() const;
  std::string config_folder() const;
  std::string database() const { return state_folder() + "/gated.db"; }
  std::string log() const { return state_folder() + "/gated.log"; }
  std::string config_file() const { return config_folder() + "/config.toml"; }
};

// From this process's environment.
Paths resolve_paths();

// Creates the folders, and pins the XDG folders now in use for callers that lack the variables.
// Returns what went wrong, or "".
std::string prepare_folders(const Paths& paths);

}  // namespace gated
