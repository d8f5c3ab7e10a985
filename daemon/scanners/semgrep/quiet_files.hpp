#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scanners/semgrep/languages.hpp"
#include "support/json.hpp"

namespace gated::scanners {

// A file as one run of semgrep gets it.
struct ShownFile {
  Dialect dialect;
  std::string_view name;  // in the snapshot
  std::string_view text;
};

// The files in which no request data is read. A rule that has no other source can find nothing
// there, but semgrep would load it, and often run it.
class QuietFiles {
 public:
  // `parts` are the shared ones of a bundled folder, whose rules read those languages.
  QuietFiles(const json::object& parts, const std::vector<ShownFile>& files, Languages languages);

  // Keeps such a rule out of them. False if it is left with no file.
  bool narrow(json::value& rule) const;

 private:
  json::array sources_;
  std::vector<std::string> largest_;  // as patterns for `paths`
  bool are_all_ = false;
};

}  // namespace gated::scanners
