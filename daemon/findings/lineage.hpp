#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "store/findings.hpp"

namespace gated::findings {

// Work that is on no ref, such as a detached HEAD, is kept under a name that starts with a colon.
inline bool is_on_no_ref(const std::string& name) {
  return name.starts_with(':');
}

// The work that a push carries on, as opposed to that on unrelated branches.
struct Lineage {
  std::set<std::string> branches;  // by the names under which refusals are kept
  std::set<std::string> commits;   // that the target lacks
  std::string author;              // empty if that is not known

  bool includes(const store::FindingRecord& record) const {
    // Agents with detached heads may all push to one destination.
    const bool is_anothers = !author.empty() && !record.author.empty() && author != record.author;
    return commits.contains(record.commit) ||
           std::ranges::any_of(record.branches, [&](const std::string& name) {
             return branches.contains(name) && !(is_anothers && is_on_no_ref(name));
           });
  }
};

}  // namespace gated::findings
