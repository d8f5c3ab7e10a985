#pragma once

#include <string>
#include <vector>

#include "scan/scanner.hpp"

namespace gated::scan {

// The batch's one file, where it lies in a snapshot, and its text as UTF-8.
struct SnapshotFile {
  std::string name;
  std::string text;
};

// Makes `tree` a disposable, standalone repository that holds the commit around the batch's one
// file, less links and all that lies under one of the `left_out` names. Throws Error on failure.
SnapshotFile make_snapshot_repository(const Batch& batch, const fs::path& tree,
                                      const Environment& caller,
                                      const std::vector<std::string>& left_out);

}  // namespace gated::scan
