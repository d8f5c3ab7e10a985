#pragma once

#include <array>
#include <string>
#include <string_view>

namespace gated {

// By OSV's names.
inline constexpr std::array<std::string_view, 8> ecosystems = {
    "npm", "PyPI", "Go", "crates.io", "Maven", "RubyGems", "Packagist", "NuGet"};

// The one spelling of all those that the ecosystem's registry takes for the same package.
std::string package_key(std::string_view ecosystem, std::string_view name);

}  // namespace gated
