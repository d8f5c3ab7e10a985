#pragma once

#include <set>
#include <string>

#include "store/database.hpp"

namespace gated::findings {

// What people and second opinions have already said.
struct Exceptions {
  std::set<std::string> waived_findings;
  std::set<std::string> waived_files;
  std::set<std::string> dismissed;  // see dismissal_key
  bool new_suppressions = false;
};

// A dismissal holds for one finding in one version of its file.
inline std::string dismissal_key(const std::string& id, const std::string& object) {
  return id + " " + object;
}

// What cannot be read excuses nothing.
Exceptions load_exceptions(store::Database& database, const std::string& repo);

}  // namespace gated::findings
