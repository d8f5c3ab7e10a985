#pragma once

#include <string_view>

#include "scanners/semgrep/flow/inquiry.hpp"

// Tells a check that may well protect from one that cannot, by its look alone.
namespace gated::scanners::flow {

// Whether a clause of the text is such a check for that rule's sinks.
bool has_strict_clause(std::string_view text, std::string_view rule);

// Whether the clause looks a value up in a list or a map.
bool is_look_up(std::string_view clause);
// Whether it holds for each value that is more than one plain word.
bool is_tight_mismatch(const Source& source, std::string_view clause);

// Whether the function is short and has one, itself or in a function that it calls. With
// `origins`, it counts only on a line that has data from there.
bool is_strict(const Definition& helper, Origins origins, std::string_view rule, Inquiry& inquiry);

}  // namespace gated::scanners::flow
