#include "scanners/review/changed_file.hpp"

#include <algorithm>

#include "scanners/review/selection.hpp"
#include "scanners/review/state.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

std::ptrdiff_t count_changed(const Rows& rows) {
  return std::ranges::count_if(rows, [](const Row& row) { return row.kind != Row::Kind::same; });
}

}  // namespace

ChangedFile::ChangedFile(const git::TouchedFile& file, const std::string& reviewer,
                         PushedTree& tree, store::Reviews& store)
    : file_(file),
      tree_(tree),
      store_(store),
      review_{reviewer},
      version_{shown_path(file.tip.path),
               digest_of({reviewer, file.tip.id, join(git::ids_of(file.published), " ")}),
               [this]() -> const Rows& { return rows(); }},
      key_(digest_of({tree.repository().id(), file.tip.path, version_.key})) {}

Rows& ChangedFile::rows() {
  if (rows_) return *rows_;
  const std::optional<std::string> text = tree_.text_of(file_.tip);
  is_text_ = text.has_value();
  Rows nearest = rows_of(text.value_or(""), Row::Kind::added);
  // After a merge there are several published versions, and the nearest shows the work itself.
  bool is_first = true;
  for (const git::Object& old : file_.published) {
    if (!text || old.size > largest_file || is_kept_from_reviewer(old.path) ||
        is_not_worth_review(old.path))
      continue;
    const std::string before = tree_.text_of(old).value_or("");
    Rows rows = rows_of(before, *text,
                        git::changed_lines(tree_.repository(), before, *text, tree_.work_folder()));
    if (std::exchange(is_first, false) || count_changed(rows) < count_changed(nearest))
      nearest = std::move(rows);
  }
  for (Row& row : nearest) row.is_fresh &= !review_.is_whole && !review_.seen.contains(row.digest);
  return rows_.emplace(std::move(nearest));
}

// The one that has most rows in common: of this path, or else of one that is gone.
std::optional<FileReview> ChangedFile::forerunner() {
  const std::string repo = tree_.repository().id();
  std::optional<FileReview> best;
  std::ptrdiff_t most = 0;
  const auto try_path = [&](const std::string& path, int versions) {
    for (const std::string& state : store_.states_of(repo, path, versions)) {
      FileReview earlier = review_from(state);
      const std::ptrdiff_t shared = std::ranges::count_if(
          rows(), [&](const Row& row) { return earlier.seen.contains(row.digest); });
      if (earlier.reviewer != review_.reviewer || shared <= most) continue;
      most = shared;
      best = std::move(earlier);
    }
  };
  constexpr int versions_tried = 16;
  try_path(version_.path, versions_tried);
  if (best) return best;
  most = count_changed(rows()) / 2;
  for (const std::string& path : store_.latest_paths(repo)) {
    if (tree_.blob_at(path).empty()) try_path(path, 1);
  }
  return best;
}

bool ChangedFile::recall() {
  const std::optional<std::string> state = store_.state(key_);
  if (!state) return false;
  review_ = review_from(*state);
  is_revisited_ = !review_.is_whole && !review_.seen.empty();
  if (!review_.is_whole) mark_reviewed({});
  return true;
}

void ChangedFile::start() {
  if (const std::optional<FileReview> earlier = forerunner()) {
    carry_over(*earlier, rows(), review_);
    is_revisited_ = true;
  }
  mark_reviewed({});
}

void ChangedFile::adopt(FileReview review) {
  review.reviewer = review_.reviewer;
  review_ = std::move(review);
  save();
}

void ChangedFile::mark_reviewed(const std::vector<std::size_t>& fresh_rows) {
  for (const std::size_t at : fresh_rows) {
    rows()[at].is_fresh = false;
    review_.seen.insert(rows()[at].digest);
  }
  review_.is_whole = std::ranges::none_of(rows(), &Row::is_fresh);
}

void ChangedFile::save() {
  if (is_text_) store_.save_state(tree_.repository().id(), version_.path, key_, state_of(review_));
}

}  // namespace gated::scanners::review
