#pragma once

#include "common/descriptor.hpp"
#include "support/files.hpp"

namespace gated::server {

// This process's folder for snapshots. It is locked while the process lives, so that the next one
// can tell what a killed process left from what a draining one still uses.
class Workspace {
 public:
  // Under the state folder, or under the temporary one if that cannot be written.
  explicit Workspace(const fs::path& state);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  const fs::path& path() const { return path_; }
  // Removes the folders of processes that have died.
  void sweep() const;

 private:
  bool claim_under(const fs::path& parent);

  fs::path path_;
  Descriptor lock_;
};

}  // namespace gated::server
