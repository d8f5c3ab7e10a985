#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "git/options.hpp"
#include "git/repository.hpp"

namespace gated::git {

// One git command whose effect is to be predicted.
struct Step {
  std::string subcommand;
  std::vector<std::string> arguments;  // after the shell's expansions
  fs::path folder;
  std::string input;                 // what the line gives its stdin, or writes to a file first
  std::vector<std::size_t> unknown;  // the arguments that stand as written, their values unknown
  bool runs_hook_files = true;
};

// What a repository will hold after some `git add`, `commit`, `tag` and branch creation. They are
// run in a private index and object folder, with no hooks or filters; the repository is left as it
// is.
class Prediction {
 public:
  enum class Result { done, fails, unpredictable };

  Prediction(Repository repository, fs::path scratch);

  Result apply(const Step& step);

  // It has the predicted objects and index, but its own refs are the real ones.
  const Repository& repository() const { return repository_; }
  const Refs& refs() const { return refs_; }
  const std::set<std::string>& commits() const { return commits_; }
  // Whether a real commit would have run a hook, which may have changed it.
  bool passed_over_hook() const { return passed_over_hook_; }
  // Whether one of those hooks may have changed the files that are committed, not only a message.
  bool hook_may_stage() const { return hook_may_stage_; }
  // Whether a change was left out, because only a filter's program knows what git would store.
  bool passed_over_filter() const { return passed_over_filter_; }

 private:
  Result add(const Step& step);
  Result commit(const Step& step);
  std::optional<std::string> stage_and_write_tree(const Step& step, const Options& options);
  Result tag(const Step& step);
  Result create_branch(const Step& step);
  Result stage(std::vector<std::string> args, const fs::path& folder,
               const std::string& index = "");
  bool runs_hook(const Step& step, std::string_view event) const;
  void keep_unchanged_lfs_files();
  std::string filtered_entries();
  void restore_filtered_entries(const std::string& before);
  Command command(std::vector<std::string> args, std::string input = {});

  Repository repository_;
  fs::path scratch_;
  Refs refs_;
  std::set<std::string> commits_;
  bool index_known_ = true;
  bool has_staged_ = false;
  bool passed_over_hook_ = false;
  bool hook_may_stage_ = false;
  bool hook_may_write_ = false;
  bool passed_over_filter_ = false;
};

// A git command that runs no hook and no filter, and commits under a fixed name and date.
Command inert_command(const Repository& repository, std::vector<std::string> args,
                      std::string input = {});

// Gives the new commit's id. The repository must have scratch objects.
std::string write_commit(const Repository& repository, const std::string& tree,
                         const std::vector<std::string>& parents, std::string message);
std::string message_of_commit(const Repository& repository, const std::string& id);

// The id of a revision, where `refs` may be predicted ones.
std::optional<std::string> resolve_revision(const Repository& repository, const Refs& refs,
                                            const std::string& revision);

}  // namespace gated::git
