#include "scanners/semgrep/flow/change.hpp"

#include <algorithm>
#include <map>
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

bool lacks_words_of(std::string_view text, std::string_view other) {
  const std::vector<std::string_view> own = words_in(text);
  const std::set<std::string_view> known(own.begin(), own.end());
  return std::ranges::any_of(words_in(other),
                             [&](std::string_view word) { return !known.contains(word); });
}

}  // namespace

std::vector<Touch> touched_functions(const Outline& file, std::span<const Outline> others) {
  std::vector<bool> is_same(file.functions.size());
  std::multimap<std::string_view, std::string_view> texts;  // by name
  for (const Outline& other : others) {
    std::multiset<std::size_t> digests;
    for (const Function& function : other.functions) {
      digests.insert(function.digest);
      if (!function.name.empty()) texts.emplace(function.name, other.text_of(function));
    }
    const std::vector<std::string> rebound = rebound_names(file, other);
    for (std::size_t at = 0; at < file.functions.size(); ++at) {
      const Function& function = file.functions[at];
      const auto uses = [&](const std::string& name) {
        return has_word(file.text_of(function), name);
      };
      if (digests.extract(function.digest) && std::ranges::none_of(rebound, uses))
        is_same[at] = true;
    }
  }
  std::vector<Touch> touches;
  for (std::size_t at = 0; at < file.functions.size(); ++at) {
    if (is_same[at]) continue;
    const Function& function = file.functions[at];
    const auto old = texts.find(function.name);
    touches.push_back({at, old != texts.end(),
                       old != texts.end() && lacks_words_of(file.text_of(function), old->second)});
  }
  return touches;
}

}  // namespace gated::scanners::flow
