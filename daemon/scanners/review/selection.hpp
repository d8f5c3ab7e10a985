#pragma once

#include <string_view>

// Which files a reviewer gets to see, by their names.
namespace gated::scanners::review {

// An agent's client would take settings or instructions from it, or it holds credentials.
bool is_kept_from_reviewer(std::string_view path);

// It is no code of the project's: prose, data, a lock file, a bundle, or someone else's package.
bool is_not_worth_review(std::string_view path);

bool is_test(std::string_view path);

}  // namespace gated::scanners::review
