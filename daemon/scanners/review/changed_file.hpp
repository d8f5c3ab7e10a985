#pragma once

#include <optional>

#include "scanners/review/claims.hpp"
#include "scanners/review/tree.hpp"
#include "store/reviews.hpp"

namespace gated::scanners::review {

// One file of a change, with all that the review has said of it so far.
class ChangedFile {
 public:
  // `reviewer` is its identity. All that it is given must outlive it.
  ChangedFile(const git::TouchedFile& file, const scan::Change& change, const std::string& reviewer,
              PushedTree& tree, store::Reviews& store);

  // Takes up the review of this very content, or else of an earlier form of the change.
  void load();
  void save();

  const git::Object& object() const { return file_.tip; }
  const std::string& key() const { return key_; }
  // Read on first use, which a repeated push never comes to.
  Rows& rows();
  bool is_text() const { return is_text_; }
  bool is_revisited() const { return is_revisited_; }
  bool is_whole() const { return review_.is_whole; }
  std::vector<Claim>& claims() { return review_.claims; }

  void mark_reviewed(const std::vector<std::size_t>& fresh_rows);

 private:
  std::optional<FileReview> forerunner();

  const git::TouchedFile& file_;
  PushedTree& tree_;
  store::Reviews& store_;
  FileReview review_;
  std::string key_;
  std::optional<Rows> rows_;
  bool is_text_ = true;
  bool is_revisited_ = false;
};

}  // namespace gated::scanners::review
