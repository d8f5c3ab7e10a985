#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace gated {

// SHA-256 in hex.
std::string sha256(std::string_view bytes);

// SHA-256 in hex over length-prefixed fields, so that neighbours cannot blur.
std::string digest_of(std::initializer_list<std::string_view> fields);

}  // namespace gated
