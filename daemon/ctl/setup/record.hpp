#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ctl/setup/edited_text.hpp"
#include "ctl/setup/install_context.hpp"

namespace gated::ctl {

// What `init` did for one repository, for the user or for the machine, so that `uninstall` can give
// back the very bytes. It holds no copy of a file, since settings files hold API keys.
struct Record {
  struct File {
    bool created = false;
    std::string digest;  // of the content to which `undo` applies
    std::vector<Splice> undo;
  };

  fs::path location;
  fs::path git_dir;  // of a repository's record
  std::map<fs::path, File> files;
  std::set<fs::path> folders;  // those that were created

  // Empty if there is none or it cannot be read.
  static Record load(const fs::path& location);
  static Record of(const InstallContext& context, Scope scope);
  // The links to the programs, and the service.
  static Record of_machine(const InstallContext& context);
  // Those of other repositories that still exist, and the user's.
  std::vector<Record> others() const;

  void save() const;

  void note_edit(const fs::path& path, const std::optional<std::string>& before,
                 const EditedText& after);
  // Whether `content` is just what `init` left there.
  bool is_untouched(const fs::path& path, std::string_view content) const;
};

}  // namespace gated::ctl
