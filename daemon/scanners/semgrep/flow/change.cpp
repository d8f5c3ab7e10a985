#include "scanners/semgrep/flow/change.hpp"

#include <algorithm>
#include <set>

namespace gated::scanners::flow {
namespace {

std::vector<std::string> rebound_names(const Outline& file, const Outline& other) {
  std::vector<std::string> names;
  for (const auto& entry : file.imports) {
    const auto [first, last] = other.imports.equal_range(entry.first);
    if (std::find(first, last, entry) == last) names.push_back(entry.first);
  }
  return names;
}

}  // namespace

std::vector<Touch> touched_functions(const Outline& file, std::span<const Outline> others) {
  std::vector<bool> is_same(file.functions.size());
  std::set<std::string_view> names;
  for (const Outline& other : others) {
    std::multiset<std::size_t> digests;
    for (const Function& function : other.functions) {
      digests.insert(function.digest);
      if (!function.name.empty()) names.insert(function.name);
    }
    const std::vector<std::string> rebound = rebound_names(file, other);
    for (std::size_t at = 0; at < file.functions.size(); ++at) {
      const Function& function = file.functions[at];
      const auto uses = [&](const std::string& name) { return function.words.has(name); };
      if (digests.extract(function.digest) && std::ranges::none_of(rebound, uses)) {
        is_same[at] = true;
      }
    }
  }
  std::vector<Touch> touches;
  for (std::size_t at = 0; at < file.functions.size(); ++at) {
    if (!is_same[at]) touches.push_back({at, names.contains(file.functions[at].name)});
  }
  return touches;
}

}  // namespace gated::scanners::flow
