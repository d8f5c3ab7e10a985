#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "git/objects.hpp"

// The content that Git LFS keeps beside a repository. It is read where it lies, under an id of its
// own that `stream_objects` knows, so that no size needs a copy and results are cached as usual.
namespace gated::git {

fs::path lfs_store_of(const Repository& repository);

bool is_lfs_pointer(std::string_view text);

// The content that a pointer's text names, under the pointer's path. Nothing if the text is no
// pointer, or the store lacks the content.
std::optional<Object> lfs_content(const fs::path& store, Object pointer, std::string_view text);

bool is_lfs_content(std::string_view id);

// Throws if the content has gone, or has changed its size.
void stream_lfs_content(const fs::path& store, std::string_view id,
                        const std::function<void(std::string_view piece, bool last)>& sink);

}  // namespace gated::git
