#pragma once

#include <string>
#include <string_view>

namespace gated::shell {

enum class Escapes {
  quotation,  // $'...' and printf's format
  echo,       // echo -e and %b, where an octal number starts with 0
};

std::string decode_escapes(std::string_view text, Escapes dialect);

}  // namespace gated::shell
