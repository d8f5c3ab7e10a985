#pragma once

#include <optional>
#include <vector>

#include "scan/linker.hpp"
#include "scanners/semgrep/flow/inquiry.hpp"

// Whether a flow still holds, once the project's own helpers and the members of objects count.
namespace gated::scanners::flow {

// The way of the data through one function.
struct Hop {
  Definition in;
  Question question;
  Fact fact;
  const Call* call = nullptr;  // by which the data leaves, if it does
  bool is_guess = false;
};

using Trail = std::vector<Hop>;  // the sink first

using scan::Standing;

// Nothing until all its questions are answered.
std::optional<Standing> standing_of(const Trail& trail, Inquiry& inquiry);

// Which of the functions that are called up to that line clean or check for that rule. Those in
// `passed` are known to let the data through.
std::optional<Hints> helpers_in(const Definition& function, int line, const std::string& rule,
                                const Names& passed, Inquiry& inquiry);

}  // namespace gated::scanners::flow
