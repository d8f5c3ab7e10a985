#pragma once

#include <set>
#include <string>
#include <vector>

#include "store/findings.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"

// What `gatectl findings` is asked to keep.
namespace gated::findings {

// These two throw Error `usage`, with the choices.
Severity least_severity_from(std::string_view word);
// Each word may be several, with commas between them.
std::set<store::Status> states_from(const std::vector<std::string>& words);

// What the words of `--path`, given in the folder `cwd`, pick in the repository at `root`. A word
// is a file, a folder or a pattern as in .gitignore, from the root or from `cwd`. One that starts
// with
// `.` or `..` as a segment is only taken from `cwd`.
PathPatterns picked_paths(const std::vector<std::string>& words, const fs::path& cwd,
                          const fs::path& root);

}  // namespace gated::findings
