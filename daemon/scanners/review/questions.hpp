#pragma once

#include "scanners/review/calls.hpp"
#include "scanners/review/claims.hpp"

namespace gated::scanners::review {

// Makes prompts of a size that the model takes, and puts them.
class Questions {
 public:
  // `base` is the commit whose CONTEXT.md counts. The calls and the tree must outlive it.
  Questions(Calls& calls, PushedTree& tree, std::string base)
      : calls_(calls), tree_(tree), base_(std::move(base)) {}

  struct File {
    std::string path;
    const Rows* rows = nullptr;
    bool is_revisited = false;  // an earlier form of its change was reviewed
  };
  struct Found {
    std::vector<std::vector<std::size_t>>
        reviewed;  // for each file, the fresh rows that were shown
    std::vector<Finding> findings;
  };
  // One call, for as many of the files' fresh rows as fit, from the first on.
  Found find(const std::vector<File>& files, const std::vector<Finding>& leads);

  struct Verified {
    Verdict verdict;
    std::string reason;
  };
  Verified verify(const Finding& finding, const Rows& rows);

 private:
  template <class Ask>
  auto with_less_room_if_need_be(Ask ask);
  Block context();

  Calls& calls_;
  PushedTree& tree_;
  const std::string base_;
  std::optional<std::string> context_;
  std::size_t room_ = std::size_t{48} << 10;  // for the changed files of one prompt
};

}  // namespace gated::scanners::review
