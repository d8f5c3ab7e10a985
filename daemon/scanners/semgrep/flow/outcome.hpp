#pragma once

#include "scanners/semgrep/flow/facts.hpp"

namespace gated::scanners::flow {

// Whether a value that fails the helper's test is kept from that line: the helper throws and
// nothing swallows it, or the caller acts on the answer, and the right way round.
bool keeps_from(const Outline& file, const Call& call, const Definition& helper, int line);

// The clauses of the `if` at `guard`, as code, each of which keeps the function from reaching
// `line`.
std::vector<std::string_view> reasons_to_leave(const Source& source, int guard, int line);

// Whether the code can end the handling of a request.
bool has_exit(std::string_view code);

}  // namespace gated::scanners::flow
