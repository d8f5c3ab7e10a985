#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/event.hpp"
#include "ctl/setup/install_context.hpp"

namespace gated::ctl {

// Where one agent host looks for things. An empty path means that it has no such place.
struct Agent {
  struct Places {
    std::string_view hooks;
    std::string_view skills;        // beside .agents/skills
    std::string_view rule;          // a file of its own
    std::string_view instructions;  // a file shared with the user's own words
    std::string_view always_read;   // where it could have the bash gate's rule; between spaces
  };

  Host host;
  std::string_view title;
  std::vector<std::string_view> programs;
  std::vector<std::string_view> install_markers;  // paths below HOME that show it to be installed
  std::string_view user_folder;
  std::string_view user_folder_variable;
  Places project;  // from the top of the worktree
  Places user;     // from the user folder
  std::string_view project_trust;
  std::string_view user_trust;
  std::string_view lacks;
  std::string_view blind_spot;  // how it can push unseen, unless git's settings have the hook

  std::string_view name() const { return name_of(host); }
  const Places& places(Scope scope) const { return scope == Scope::user ? user : project; }
  fs::path base(const InstallContext& context, Scope scope) const;
  fs::path hook_file(const InstallContext& context, Scope scope) const {
    return base(context, scope) / places(scope).hooks;
  }
  bool is_installed(const InstallContext& context) const;
};

std::span<const Agent> agents();

}  // namespace gated::ctl
