#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scan/result.hpp"
#include "scanners/semgrep/rule_set.hpp"

namespace gated::scanners {

// What semgrep is shown as one file: a file of the push, or the code inside it.
struct FilePart {
  Dialect dialect;
  std::string text;
  std::vector<int> lines;  // as in Excerpt; empty for a whole file

  bool is_inner() const { return !lines.empty(); }
  int line_in_file(int line) const;
};

struct FileParts {
  std::vector<FilePart> parts;  // those within some rule's reach, the whole file first
  scan::Result rest;            // the coverage of what they leave out
};

scan::Result no_rule_applies();

// Of a larger file, only the start is needed.
std::uint64_t readable_size(std::string_view path);

// `is_cut` says that the text is only the start of the file.
FileParts parts_of(std::string_view path, std::string text, bool is_cut, const RuleSet& rules);

// What is known of a file from two parts of it: the worse coverage, and the findings of both. A
// flaw that both show is reported once.
scan::Result joined_results(scan::Result first, scan::Result second);

}  // namespace gated::scanners
