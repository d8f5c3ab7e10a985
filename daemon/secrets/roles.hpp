#pragma once

#include <string_view>

#include "secrets/search.hpp"

// What a name and its value show only together.
namespace gated {

// Whether a token's name holds no credential after all. `name` is a part of the searched text.
bool is_token_in_name_only(const SecretSearch& search, std::string_view name,
                           std::string_view value);

// Fernet's output is encrypted data, but some services hand it out as their bearer token. Where the
// name or the header's scheme says so, this is the random part. Otherwise it is all of the value.
std::string_view part_to_grade(std::string_view name, std::string_view value);

}  // namespace gated
