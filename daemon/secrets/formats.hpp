#pragma once

#include <span>
#include <string_view>

#include "secrets/search.hpp"

namespace gated {

// A token that its own shape gives away.
struct TokenFormat {
  enum class Edges {
    needed,  // the prefix is short, so the token must stand apart from its neighbours
    any,
  };

  SecretRule rule;
  std::string_view literals;  // separated by |; the pattern is tried only where one stands
  std::string_view pattern;   // its group is the random part
  Edges edges = Edges::needed;
  std::size_t lead = 0;  // how many letters or digits of the token may precede the literal
};

// A token that has no prefix, and is told by the name that it is assigned to.
struct NamedFormat {
  SecretRule rule;
  std::string_view names;  // separated by spaces; parts of a name less its separators
  std::string_view pattern;
};

std::span<const TokenFormat> token_formats();
std::span<const NamedFormat> named_formats();

// The detector of `token_formats()[index]`, whose literal of `length` bytes stands at `at`.
std::size_t detect_token(SecretSearch& search, std::size_t index, std::size_t at,
                         std::size_t length);

// Adds the hit, as grave or as public as its claims and surroundings make it.
void add_token(SecretSearch& search, SecretHit hit);

// Adds a hit and returns true if name and value fit one of the named formats.
bool detect_named_token(SecretSearch& search, std::string_view name, std::string_view value);

}  // namespace gated
