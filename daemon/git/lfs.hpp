#pragma once

#include <optional>

#include "git/outgoing.hpp"

namespace gated::git {

// Git LFS uploads the content behind its pointers along with a push. This adds that content to what
// secret scanners get, as blobs in a private folder of `repository`. Nothing if there is none.
std::optional<Outgoing> with_lfs_content(Repository& repository, const Outgoing& outgoing,
                                         const fs::path& scratch);

}  // namespace gated::git
