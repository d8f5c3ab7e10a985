#pragma once

#include "scanners/review/flaws.hpp"

// The review's state as the store keeps it. Reading throws Error `store_failed` if it is damaged.
namespace gated::scanners::review {

std::string state_of(const FileReview& review);
FileReview review_from(std::string_view state);

std::string state_of(const Flaw& flaw);
Flaw flaw_from(std::int64_t id, std::string_view state);

}  // namespace gated::scanners::review
