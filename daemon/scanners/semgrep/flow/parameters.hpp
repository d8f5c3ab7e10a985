#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "support/named_pattern.hpp"

namespace gated::scanners::flow {

// A name that a function's caller gives a value to.
struct Parameter {
  std::string name;  // empty if semgrep cannot follow it
  int position = 0;
  std::string member;                 // if the argument is taken apart, the member that it names
  std::vector<std::string> unpacked;  // the names that the body takes it apart into
  bool is_rest = false;
  bool has_fields = false;  // the function reads members of it
};

// What stands between a bracket and its partner, in code whose strings and comments are blank.
struct Bracketed {
  std::vector<std::string_view> items;
  std::size_t close = std::string_view::npos;  // npos if there is no partner near
};
Bracketed bracketed(std::string_view code, std::size_t open, bool has_generics);

// `name` finds the name in an item.
std::vector<Parameter> parameters_in(std::string_view item, int position, const NamedPattern& name);

// semgrep loses most of JavaScript's parameters that are taken apart, such as `{ a, b = 1 }: T`.
// This gives the item as plain ones, with each name and line break where it was.
std::string as_plain_parameters(std::string_view item);

}  // namespace gated::scanners::flow
