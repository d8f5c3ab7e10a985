#pragma once

#include <optional>

#include "scanners/review/flaws.hpp"
#include "scanners/review/tree.hpp"
#include "store/reviews.hpp"

namespace gated::scanners::review {

// One file of a change, with how far the search in it has come.
class ChangedFile {
 public:
  // `reviewer` is its identity. The file, the tree and the store must outlive it.
  ChangedFile(const git::TouchedFile& file, const std::string& reviewer, PushedTree& tree,
              store::Reviews& store);

  // Takes up the review of this very content. False if there is none.
  bool recall();
  // Takes what it can from the review of an earlier form of the change.
  void start();
  // Takes and stores a whole review of this very content that another machine made.
  void adopt(FileReview review);
  void save();

  const git::TouchedFile& touched() const { return file_; }
  const std::string& path() const { return file_.tip.path; }
  const std::string& key() const { return key_; }
  const Version& version() const { return version_; }
  // Read on first use, which a repeated push seldom comes to.
  Rows& rows();
  bool is_text() const { return is_text_; }
  bool is_revisited() const { return is_revisited_; }
  bool is_whole() const { return review_.is_whole; }
  const FileReview& review() const { return review_; }
  std::vector<Claim>& claims() { return review_.claims; }

  void mark_reviewed(const std::vector<std::size_t>& fresh_rows);

 private:
  std::optional<FileReview> forerunner();

  const git::TouchedFile& file_;
  PushedTree& tree_;
  store::Reviews& store_;
  FileReview review_;
  Version version_;
  std::string key_;
  std::optional<Rows> rows_;
  bool is_text_ = true;
  bool is_revisited_ = false;
};

}  // namespace gated::scanners::review
