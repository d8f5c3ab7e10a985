#include "git/staged.hpp"

#include <fmt/format.h>

#include "git/prediction.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::git {
namespace {

// Git takes a missing index for an empty one, of which nothing could be said but "clean".
fs::path index_in_use(const Repository& repository, const Environment& caller) {
  const Location& location = repository.location();
  if (location.worktree.empty())
    throw Error("index_unreadable", "there is no index here; run this in a worktree");
  const std::string_view named = caller.get("GIT_INDEX_FILE");
  if (named.empty()) return {};
  fs::path index = location.worktree / named;
  if (!stamp_of(index).exists() && !repository.refs().head.empty()) {
    throw Error("index_unreadable",
                fmt::format("GIT_INDEX_FILE names {}, which does not exist", index.string()));
  }
  return index;
}

[[noreturn]] void throw_why_no_tree(const Repository& repository) {
  const Finished unmerged = run(inert_command(repository, {"ls-files", "--unmerged", "-z"}));
  if (unmerged.out.empty()) {
    const Finished tree = run(inert_command(repository, {"write-tree"}));
    throw Error("index_unreadable",
                fmt::format("git cannot make a commit of the index: {}", trim(tree.err)));
  }
  const std::string entry = unmerged.out.substr(0, unmerged.out.find('\0'));
  throw Error("index_unmerged",
              fmt::format("{} has a merge conflict; resolve each conflict and `git add` its file",
                          entry.substr(entry.find('\t') + 1)));
}

}  // namespace

StagedCommit staged_commit(const Repository& repository, const Environment& caller,
                           const fs::path& scratch) {
  Prediction prediction(repository.with_scratch_objects(scratch, index_in_use(repository, caller)),
                        scratch);
  const Step commit{"commit", {"--allow-empty", "--no-verify"}, repository.location().root()};
  if (prediction.apply(commit) != Prediction::Result::done)
    throw_why_no_tree(prediction.repository());
  return {prediction.repository(), prediction.refs().head};
}

}  // namespace gated::git
