#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated {

// Variables as NAME=VALUE. A caller's holds its API keys: never log or store one.
class Environment {
 public:
  Environment() = default;
  explicit Environment(std::vector<std::string> entries) : entries_(std::move(entries)) {}
  static Environment current();

  // Empty if unset.
  std::string_view get(std::string_view name) const;
  void set(std::string_view name, std::string_view value);
  void unset(std::string_view name);
  Environment filtered(const std::function<bool(std::string_view name)>& keep) const;
  const std::vector<std::string>& entries() const { return entries_; }

  // With HOME in the place of a leading ~/, if that is set.
  std::string with_home(std::string_view path) const;

  // Searches PATH, whose relative folders are passed over. A name with a slash is only checked.
  std::optional<std::filesystem::path> find_program(std::string_view name) const;

 private:
  std::vector<std::string> entries_;
};

}  // namespace gated
