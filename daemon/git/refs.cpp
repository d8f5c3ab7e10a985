#include "git/refs.hpp"

namespace gated::git {

std::optional<std::string> Refs::id_of(const std::string& full_name) const {
  const auto found = ids.find(full_name);
  if (found == ids.end()) return std::nullopt;
  return found->second;
}

std::map<std::string, std::string> Refs::under(std::string_view prefix) const {
  std::map<std::string, std::string> found;
  for (auto it = ids.lower_bound(std::string(prefix)); it != ids.end(); ++it) {
    if (!it->first.starts_with(prefix)) break;
    found.insert(found.end(), *it);
  }
  return found;
}

std::vector<std::string> Refs::expansions(const std::string& name) const {
  std::vector<std::string> names;
  for (const std::string& full : {name, "refs/" + name, "refs/tags/" + name, "refs/heads/" + name,
                                  "refs/remotes/" + name, "refs/remotes/" + name + "/HEAD"}) {
    if (ids.contains(full)) names.push_back(full);
  }
  return names;
}

}  // namespace gated::git
