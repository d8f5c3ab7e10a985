#include "git/config.hpp"

#include "support/text.hpp"

namespace gated::git {

Config Config::parse(std::string_view listing) {
  Config config;
  for (const std::string_view entry : split(listing, '\0')) {
    const std::size_t end = entry.find('\n');
    config.add(entry.substr(0, end), end == entry.npos ? "true" : entry.substr(end + 1));
  }
  return config;
}

void Config::add(std::string_view key, std::string_view value) {
  // Only a subsection keeps its case.
  std::string canonical = lowercase(key);
  const std::size_t first = key.find('.');
  const std::size_t last = key.rfind('.');
  if (first != last) canonical.replace(first, last - first, key.substr(first, last - first));
  values_[canonical].emplace_back(value);
}

std::optional<std::string> Config::get(const std::string& key) const {
  const auto found = values_.find(key);
  if (found == values_.end()) return std::nullopt;
  return found->second.back();
}

std::vector<std::string> Config::all(const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

bool Config::flag(const std::string& key) const {
  return !is_one_of(lowercase(get(key).value_or("")), {"", "false", "no", "off", "0"});
}

std::vector<std::string> Config::subsections(std::string_view section,
                                             std::string_view name) const {
  const std::string prefix = std::string(section) + ".";
  const std::string suffix = "." + std::string(name);
  std::vector<std::string> names;
  for (auto it = values_.lower_bound(prefix); it != values_.end(); ++it) {
    const std::string& key = it->first;
    if (!key.starts_with(prefix)) break;
    if (key.size() > prefix.size() + suffix.size() && key.ends_with(suffix)) {
      names.push_back(key.substr(prefix.size(), key.size() - prefix.size() - suffix.size()));
    }
  }
  return names;
}

}  // namespace gated::git
