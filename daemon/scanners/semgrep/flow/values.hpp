#pragma once

#include <string_view>
#include <vector>

#include "scanners/semgrep/flow/source.hpp"

namespace gated::scanners::flow {

// A variable, or a member of one: `request.args.get("q").strip()` is request, args and q.
struct Value {
  std::vector<std::string_view> words;
  std::string_view code;

  // One of the two is the other, or a part of it.
  bool overlaps(const Value& other) const;
};

// Those that a piece of the code names, in the fields of its strings too.
std::vector<Value> values_in(const Source& source, std::string_view code);

// Where the `=` of an assignment is, or npos.
std::size_t assignment_in(std::string_view code);

// Of `a, b = f(), g()`, the code that gives `name` its value. Otherwise, all of `given`.
std::string_view part_for(std::string_view name, std::string_view targets, std::string_view given);

}  // namespace gated::scanners::flow
