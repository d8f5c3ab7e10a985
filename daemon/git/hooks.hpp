#pragma once

#include <string_view>

#include "git/repository.hpp"

namespace gated::git {

// Opens it without the variable by which Gemini CLI hides a repository's hooks from its commands.
std::optional<Repository> open_with_own_hooks(const fs::path& folder, Environment caller);

// Where git looks for this worktree's hooks.
fs::path hooks_folder(const Repository& repository);

// Whether git runs a program at that event: from the hooks folder or, since 2.54, the settings.
// Git LFS's own hook does not count, as it changes no content.
bool has_hook(const Repository& repository, std::string_view event);
// These run whatever core.hooksPath says.
bool has_hook_in_settings(const Repository& repository, std::string_view event);

// The pre-push hooks that call gate-shim.
struct OurHooks {
  bool in_settings = false;
  bool in_folder = false;
  bool managed =
      false;  // the one in the folder goes through a hook manager, which can be switched off
};
OurHooks our_pre_push_hooks(const Repository& repository);
bool has_our_pre_push_hook(const Repository& repository);

}  // namespace gated::git
