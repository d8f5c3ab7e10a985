#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "scanners/semgrep/flow/outline.hpp"

namespace gated::scanners::flow {

// A function that differs between two commits.
struct Touch {
  std::size_t function = 0;  // its place in the outline
  bool was_there = false;    // so unchanged code may call it

  bool lost_words = false;  // the other version names something that it does not

  bool operator==(const Touch&) const = default;
};

// By path. A file with no touch is one that counts as changed, but starts no search.
using Touches = std::map<std::string, std::vector<Touch>>;

// The functions that none of the other versions has as they are, or with the same imports.
std::vector<Touch> touched_functions(const Outline& file, std::span<const Outline> others);

}  // namespace gated::scanners::flow
