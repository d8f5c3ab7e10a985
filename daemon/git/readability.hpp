#pragma once

#include <string>

#include "git/location.hpp"

// Git takes much that it may not read for something that is not there: a repository, a branch, an
// index. A push would then seem to send nothing. These throw Error `git_unreadable` instead.
namespace gated::git {

// A file or folder, if it is there.
void require_readable(const std::filesystem::path& path);

// The parts by which git knows a repository. `git_dir` may be a file that points to one.
void require_readable_repository(const std::filesystem::path& git_dir);

// Each `.git` that git passed over on its way up from `folder` to `top`, which may be empty.
void require_readable_on_the_way(const std::filesystem::path& folder,
                                 const std::filesystem::path& top);

// The files in which an object may lie.
void require_readable_object(const Location& location, const std::string& id);

// The folders of branches and tags. `thorough` adds their files, and the objects.
void require_readable_refs(const Location& location, bool thorough);

}  // namespace gated::git
