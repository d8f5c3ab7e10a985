#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ctl/setup/changes.hpp"
#include "ctl/setup/record.hpp"

namespace gated::ctl {

using Edit = std::function<void(EditedText&)>;

// One run of `init` or `uninstall`, worked out but not yet carried out.
struct Plan {
  const InstallContext& context;
  Scope scope;
  Record record;
  Changes changes;
  std::vector<std::string> notes;  // for the person

  // Edits a file, which starts empty if it is missing, and records how to take that back.
  void install(const fs::path& path, const Edit& edit, unsigned mode = 0644);
  // Makes a file of gated's own hold `content`.
  void install_whole(const fs::path& path, std::string_view content);

  // Takes back what the record has for the file, if nobody has edited it since, and then what
  // `strip` takes out. Removes a file that this leaves blank; one behind a link gets `blank`.
  void uninstall(const fs::path& path, const Edit& strip, std::string_view blank = "");

  // Applies the changes of an `init`, and saves the record.
  void commit();
  // Applies the changes of an `uninstall`, and removes the record and the folders left empty.
  void commit_removal();
};

}  // namespace gated::ctl
