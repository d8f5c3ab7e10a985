#include "support/environment.hpp"

#include "support/files.hpp"
#include "support/text.hpp"

extern "C" char** environ;

namespace gated {
namespace {

std::string_view variable_name(std::string_view entry) {
  return entry.substr(0, entry.find('='));
}

}  // namespace

Environment Environment::current() {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  return Environment(std::move(entries));
}

std::string_view Environment::get(std::string_view name) const {
  for (const std::string_view entry : entries_) {
    if (entry.size() > name.size() && entry[name.size()] == '=' && entry.starts_with(name)) {
      return entry.substr(name.size() + 1);
    }
  }
  return {};
}

std::string Environment::with_home(std::string_view path) const {
  const fs::path home = get("HOME");
  if (!path.starts_with("~/") || home.empty()) return std::string(path);
  return (home / "").string().append(path.substr(2));
}

void Environment::set(std::string_view name, std::string_view value) {
  std::string entry = std::string(name).append("=").append(value);
  unset(name);
  entries_.push_back(std::move(entry));
}

void Environment::unset(std::string_view name) {
  std::erase_if(entries_, [&](const std::string& entry) { return variable_name(entry) == name; });
}

Environment Environment::filtered(const std::function<bool(std::string_view)>& keep) const {
  Environment result;
  for (const std::string& entry : entries_) {
    if (keep(variable_name(entry))) result.entries_.push_back(entry);
  }
  return result;
}

std::optional<fs::path> Environment::find_program(std::string_view name) const {
  if (contains(name, "/")) {
    return is_executable_file(name) ? std::optional<fs::path>(name) : std::nullopt;
  }
  const std::string_view folders = get("PATH");
  for (const std::string_view folder : split(folders.empty() ? "/usr/bin:/bin" : folders, ':')) {
    if (!folder.starts_with('/')) continue;
    fs::path candidate = fs::path(folder) / name;
    if (is_executable_file(candidate)) return candidate;
  }
  return std::nullopt;
}

}  // namespace gated
