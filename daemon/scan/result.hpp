#pragma once

#include <string>
#include <vector>

#include "core/finding.hpp"

namespace gated::scan {

enum class Coverage {
  complete,
  partial,     // some of the file cannot be analysed, and a second run would not cure that
  skipped,     // no rule applies
  unexamined,  // none of it was read, for a cause that is told and does not stop the push
  failed,
};

// One scanner's word on one object.
struct Result {
  Coverage coverage = Coverage::failed;
  std::string token;   // unless complete: a stable reason, such as semgrep_timeout
  std::string detail;  // redacted, one line
  std::vector<Finding> findings;
  bool cached = false;
  std::string fix;           // if a failure takes more than repairing the program, or trying again
  bool is_too_much = false;  // it failed on a fixed limit of the program's, and would on every try
};

// What a scanner's second opinion said of a finding.
struct Verification {
  enum class Status { dismissed, upheld, doubted, failed };  // a doubted finding still blocks

  Status status = Status::failed;
  std::string detail;  // the scanner's word for it, or why it failed
};

}  // namespace gated::scan
