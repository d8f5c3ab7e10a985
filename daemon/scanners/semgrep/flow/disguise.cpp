#include "scanners/semgrep/flow/disguise.hpp"

#include "support/ascii.hpp"

namespace gated::scanners::flow {

std::string disguised(std::string_view name) {
  std::string other(name);
  for (char& c : other) {
    const char first = is_ascii_upper(c) ? 'A' : 'a';
    if (c >= first && c < first + 26) c = static_cast<char>(first + (c - first + 13) % 26);
  }
  return other;
}

std::string with_disguised_calls(std::string text, const Names& names) {
  for (const std::string& name : names) {
    const std::string call = name + "(";
    for (std::size_t at = text.find(call); at != text.npos; at = text.find(call, at + 1)) {
      const bool is_whole = at == 0 || (!is_ascii_alnum(text[at - 1]) && text[at - 1] != '_');
      if (is_whole) text.replace(at, name.size(), disguised(name));
    }
  }
  return text;
}

}  // namespace gated::scanners::flow
