#pragma once

#include "policy/policy_files.hpp"

namespace gated::policy {

// The policy files on the remote's default branch.
struct Published {
  PolicyFilesPtr files = std::make_shared<PolicyFiles>();
  Watch watch;  // changes when the branch may have moved
};

// Takes the files from `before` if the branch is where it was. Throws if git fails.
Published find_published(const git::Location& location, const Environment& caller,
                         const Published* before, const ScannerTables& tables,
                         const ConfigGlobs& users_globs);

}  // namespace gated::policy
