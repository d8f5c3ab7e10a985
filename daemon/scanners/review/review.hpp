#pragma once

#include "scan/change.hpp"
#include "scan/scanner.hpp"
#include "scanners/review/calls.hpp"

namespace gated::scanners::review {

// Finds flaws in what has not been reviewed, and verifies each that would block. A failure is in
// the results of the files that it left unjudged.
scan::ChangeResult review_change(const scan::Scanner& scanner, const Setup& setup,
                                 const scan::Change& change);

// Of another scanner's finding in the batch's one file, as "WORD: REASON". Throws Error.
std::string second_opinion(const Setup& setup, const scan::Batch& batch, const Finding& finding);

}  // namespace gated::scanners::review
