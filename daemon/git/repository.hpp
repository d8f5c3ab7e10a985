#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "git/config.hpp"
#include "git/location.hpp"
#include "git/refs.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace gated::git {

// The caller's environment less the variables that redirect git.
Environment without_redirections(const Environment& caller);

// A repository as one request sees it: settings and refs are read once, on first use, and shared
// by copies. Git never fetches for it and ignores replacement refs. Safe across threads.
class Repository {
 public:
  // Nothing if the folder is in no repository. `options` are git's --git-dir and --work-tree.
  // Throws if there is one that cannot be read.
  static std::optional<Repository> open(const fs::path& folder, const Environment& caller,
                                        const std::vector<std::string>& options = {});

  const Location& location() const { return location_; }
  std::string id() const { return location_.common_dir.string(); }
  const Environment& environment() const { return environment_; }
  const Config& config() const;
  const Refs& refs() const;

  // Git is run at the top of the worktree, with no hook or monitor; see named_programs.hpp.
  Command command(std::vector<std::string> args, std::string input = {}) const;
  // Returns stdout; throws Error `git_failed` with git's own words.
  std::string git(std::vector<std::string> args, std::string input = {}) const;
  static std::string output_of(const Command& command);

  // The id of a revision, or nothing.
  std::optional<std::string> resolve(const std::string& revision) const;

  // A copy with a private index, whose new objects go to a private folder under `scratch`. Both
  // last as long as any copy of the result. The index starts as `source`, or else the worktree's.
  Repository with_scratch_objects(const fs::path& scratch, fs::path source = {}) const;

 private:
  struct Cache;

  Repository(Location location, Environment environment);

  Location location_;
  Environment environment_;
  std::shared_ptr<Cache> cache_;
  std::shared_ptr<ScratchFolder> scratch_;
};

}  // namespace gated::git
