#pragma once

#include <string>
#include <vector>

#include "scan/scanner.hpp"
#include "scanners/codemender/output.hpp"

namespace gated::scanners {

// A disposable, standalone repository that holds the commit around one file, and a CM_HOME to go
// with it. Cm writes into the tree that it runs in, and `cm verify` resets that tree.
class CmWorkspace {
 public:
  // For the batch's one object. `cm` is the bare command. Throws Error if it cannot be made.
  CmWorkspace(const scan::Batch& batch, Command cm);

  const fs::path& tree() const { return cm_.cwd; }
  fs::path file() const { return tree() / name_; }
  const fs::path& folder() const { return folder_.path(); }
  const scan::SourceText& source() const { return source_; }

  Finished cm(std::vector<std::string> arguments) const;
  Finished find() const;

  // The report's rows for this very file. Throws Error if there is no sound report.
  std::vector<CmRow> report() const;

 private:
  ScratchFolder folder_;
  Command cm_;
  std::string name_;
  scan::SourceText source_{""};
};

[[noreturn]] void throw_as_error(const scan::Result& failure);

}  // namespace gated::scanners
