#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ctl/setup/install_context.hpp"

namespace gated::ctl {

// The file that a path leads to, which need not exist.
fs::path resolved(const fs::path& path);

// Changes to files, all planned before any is made: a file that is refused leaves the rest alone.
class Changes {
 public:
  struct Step {
    enum class Kind { create, update, remove, rename, link, make_executable };

    Kind kind = Kind::create;
    fs::path path;
    std::string content;  // or the new name, or the link's target
    unsigned mode = 0644;
  };

  // As it will be once the steps so far are taken. Throws if it is there but cannot be read.
  std::optional<std::string> read(const fs::path& path) const;

  // Writes through links. Does nothing if the content is there already.
  void write(const fs::path& path, std::string content, unsigned mode = 0644);
  void remove(const fs::path& path);
  void rename(const fs::path& from, const fs::path& to);
  void link(const fs::path& path, const fs::path& target);
  void make_executable(const fs::path& path);
  // If the file changes, that is done under the lock that git takes for it. Call it before reading.
  void share_with_git(const fs::path& path);

  const std::vector<Step>& steps() const { return steps_; }
  std::set<fs::path> new_folders() const;
  void require_writable() const;
  void apply() const;
  void print(const InstallContext& context) const;

 private:
  const Step* last_step_at(const fs::path& path) const;
  fs::path destination(const fs::path& path) const;

  std::vector<Step> steps_;
  std::map<fs::path, std::optional<std::string>> shared_with_git_;  // each with what it held
};

}  // namespace gated::ctl
