#pragma once

#include <optional>

#include "git/outgoing.hpp"

namespace gated::git {

// Git LFS uploads the content behind its pointers along with a push. This adds that content to what
// secret scanners get. Nothing if there is none.
std::optional<Outgoing> with_lfs_content(const Repository& repository, const Outgoing& outgoing);

// The files that git would have to read again, as after `touch`, but that still hold what their
// pointers in the index name.
std::vector<Object> unchanged_lfs_files(const Repository& repository);

// The pointers among measured files whose content is not on this machine.
std::vector<Object> unfetched_lfs_files(const Repository& repository,
                                        const std::vector<Object>& files);

}  // namespace gated::git
