#include "core/package.hpp"

#include "support/text.hpp"

namespace gated {

std::string package_key(std::string_view ecosystem, std::string_view name) {
  if (is_one_of(ecosystem, {"npm", "Go", "Maven", "RubyGems"})) return std::string(name);
  if (is_one_of(ecosystem, {"Packagist", "NuGet"})) return lowercase(name);
  std::string key;
  for (const char letter : lowercase(name)) {
    if (!contains("-_.", {&letter, 1})) {
      key += letter;
    } else if (!key.ends_with('-')) {
      key += '-';
    }
  }
  return key;
}

}  // namespace gated
