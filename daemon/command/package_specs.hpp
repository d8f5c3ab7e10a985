#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How each ecosystem writes a package and its version. Ecosystems go by OSV's names.

namespace gated::command {

struct Package {
  std::string name;
  std::string version;   // empty unless one exact version is named
  bool is_bare = false;  // nothing follows the name, not even a range or a tag
};

// Nothing for a path, a URL, an archive or whatever else is not a name in the registry.
std::optional<Package> read_package(std::string_view ecosystem, std::string_view spec);

// Empty for a range or a tag.
std::string exact_version(std::string_view ecosystem, std::string_view constraint);

// The ways in which a record may write the same version, such as 1.0 and 1.0.0; itself first.
std::vector<std::string> version_spellings(std::string_view ecosystem, const std::string& version);

// The name, and in Go each module that may hold a package of that path.
std::vector<std::string> names_that_provide(std::string_view ecosystem, std::string_view name);

// Whether a URL, or a registry's name, stands for anything but an ecosystem's public registry.
bool is_own_registry(std::string_view registry);

// A file for `pip install -r`.
struct Requirements {
  std::vector<Package> packages;
  std::vector<std::string> included_files;
  bool has_own_index = false;
};
Requirements read_requirements(std::string_view text);

}  // namespace gated::command
