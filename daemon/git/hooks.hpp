#pragma once

#include <string_view>

#include "git/repository.hpp"

namespace gated::git {

// Where git looks for this worktree's hooks.
fs::path hooks_folder(const Repository& repository);

bool has_hook(const Repository& repository, std::string_view name);

// `verifies` is false under --no-verify, which skips only some of them.
bool runs_commit_hook(const Repository& repository, bool verifies);

// Whether the pre-push hook calls gate-shim.
bool has_our_pre_push_hook(const Repository& repository);

}  // namespace gated::git
