#pragma once

#include <string>

#include "policy/policy_files.hpp"
#include "policy/reftable.hpp"

namespace gated::policy {

// The policy files on the remote's default branch.
struct Published {
  PolicyFilesPtr files = std::make_shared<PolicyFiles>();
  // These two change when the branch may have moved.
  Watch watch;
  Watch ref_store;                      // packed-refs or the list of reftables
  std::vector<std::string> candidates;  // the refs that may be the branch
  std::optional<RefValues> in_reftable;
};

// Takes the files from `before` if the branch is where it was. Throws if git fails.
Published find_published(const git::Location& location, const Environment& caller,
                         const Published* before, const ScannerTables& tables);

}  // namespace gated::policy
