#pragma once

#include "git/config.hpp"
#include "support/environment.hpp"

// A repository's settings can name programs for git to run. gated reads a repository before the
// user has allowed anything, so its own calls of git run none of them.
namespace gated::git {

// File monitors, hooks of both kinds, signature checks and housekeeping.
void switch_off_named_programs(const Config& config, Environment& environment);

// Git runs a clean filter even to compare a file with the index.
void switch_off_filters(const Config& config, Environment& environment);

}  // namespace gated::git
