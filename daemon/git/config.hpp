#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated::git {

// Git's settings. Look keys up with their section and name in lower case.
class Config {
 public:
  // From `git config --list -z`.
  static Config parse(std::string_view listing);

  void add(std::string_view key, std::string_view value);

  // The last value, which is the one in force.
  std::optional<std::string> get(const std::string& key) const;
  std::vector<std::string> all(const std::string& key) const;
  bool flag(const std::string& key) const;
  // The NAMEs for which `section.NAME.name` is set.
  std::vector<std::string> subsections(std::string_view section, std::string_view name) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace gated::git
