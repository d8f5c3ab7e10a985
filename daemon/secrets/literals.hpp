#pragma once

#include <optional>
#include <string_view>

#include "secrets/search.hpp"
#include "secrets/values.hpp"

// Judges a literal that stands where a credential would, in a file of any kind.
namespace gated {

// Whether a generator made it, unlike `Ed25519PrivateKey` or `AWS4-HMAC-SHA256`.
bool looks_generated(std::string_view value);

// Whether a person made it up as a password, as `Harbour-Lantern42`.
bool looks_chosen(std::string_view value);

struct Literal {
  std::string_view value;  // a part of the text that is searched
  NameKind kind = NameKind::password;
  bool self_issued = false;   // the application's own signing secret, which may be any text
  bool may_be_chosen = true;  // false where a variable or a label could stand as well
  std::optional<std::string_view> password;  // if `value` encodes more than that
};

// Adds a hit if it is a secret.
void judge_literal(SecretSearch& search, const Literal& literal, const SecretRule& rule);

}  // namespace gated
