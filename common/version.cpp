#include "common/version.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace gated {
namespace {

std::uint64_t take_number(std::string_view& id) {
  std::uint64_t number = 0;
  std::from_chars(id.data(), id.data() + id.size(), number);
  id.remove_prefix(std::min(id.find_first_of(".+"), id.size() - 1) + 1);
  return number;
}

}  // namespace

std::string_view version() {
  return GATED_VERSION;
}

std::string_view build_id() {
  return GATED_VERSION "+" GATED_STAMP;
}

bool is_newer_build(std::string_view candidate, std::string_view than) {
  while (!candidate.empty() && !than.empty()) {
    const std::uint64_t left = take_number(candidate);
    const std::uint64_t right = take_number(than);
    if (left != right) return left > right;
  }
  return false;
}

}  // namespace gated
