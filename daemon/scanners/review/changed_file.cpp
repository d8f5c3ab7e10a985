#include "scanners/review/changed_file.hpp"

#include <algorithm>

#include "scanners/review/selection.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

std::ptrdiff_t count_changed(const Rows& rows) {
  return std::ranges::count_if(rows, [](const Row& row) { return row.kind != Row::Kind::same; });
}

}  // namespace

ChangedFile::ChangedFile(const git::TouchedFile& file, const scan::Change& change,
                         const std::string& reviewer, PushedTree& tree, store::Reviews& store)
    : file_(file),
      tree_(tree),
      store_(store),
      review_{reviewer, join(git::ids_of(file.published), " "), change.branches},
      key_(
          digest_of({tree.repository().id(), reviewer, file.tip.path, file.tip.id, review_.base})) {
}

Rows& ChangedFile::rows() {
  if (rows_) return *rows_;
  const std::optional<std::string> text = tree_.text_of(file_.tip);
  is_text_ = text.has_value();
  rows_ = rows_of(text.value_or(""), Row::Kind::added);
  // After a merge there are several published versions, and the nearest shows the work itself.
  bool is_first = true;
  for (const git::Object& old : file_.published) {
    if (!text || old.size > largest_file || is_kept_from_reviewer(old.path) ||
        is_not_worth_review(old.path))
      continue;
    const std::string before = tree_.text_of(old).value_or("");
    Rows rows = rows_of(before, *text,
                        git::changed_lines(tree_.repository(), before, *text, tree_.work_folder()));
    if (std::exchange(is_first, false) || count_changed(rows) < count_changed(*rows_))
      rows_ = std::move(rows);
  }
  for (Row& row : *rows_) row.is_fresh &= !review_.is_whole && !review_.seen.contains(row.digest);
  return *rows_;
}

std::optional<FileReview> ChangedFile::forerunner() {
  const std::string repo = tree_.repository().id();
  for (const std::string& state : store_.states_of(repo, shown_path(file_.tip.path))) {
    FileReview earlier = review_from(state);
    if (is_forerunner(earlier, review_, rows())) return earlier;
  }
  // A new name is no way to a second roll.
  for (const std::string& path : store_.latest_paths(repo)) {
    if (!tree_.blob_at(path).empty()) continue;
    for (const std::string& state : store_.states_of(repo, path)) {
      FileReview earlier = review_from(state);
      const auto is_shared = [&](const Row& row) { return earlier.seen.contains(row.digest); };
      if (2 * std::ranges::count_if(rows(), is_shared) > count_changed(rows())) return earlier;
      break;
    }
  }
  return std::nullopt;
}

void ChangedFile::load() {
  if (const std::optional<std::string> state = store_.state(key_)) {
    std::set<std::string> branches = std::move(review_.branches);
    review_ = review_from(*state);
    review_.branches.merge(branches);
    is_revisited_ = !review_.is_whole && !review_.seen.empty();
    return;
  }
  if (count_changed(rows()) > 0) {
    if (const std::optional<FileReview> earlier = forerunner()) {
      carry_over(*earlier, rows(), review_);
      is_revisited_ = earlier->reviewer == review_.reviewer && !earlier->seen.empty();
    }
  }
  mark_reviewed({});
}

void ChangedFile::mark_reviewed(const std::vector<std::size_t>& fresh_rows) {
  for (const std::size_t at : fresh_rows) {
    rows()[at].is_fresh = false;
    review_.seen.insert(rows()[at].digest);
  }
  review_.is_whole = std::ranges::none_of(rows(), &Row::is_fresh);
}

void ChangedFile::save() {
  if (is_text_)
    store_.save_state(tree_.repository().id(), shown_path(file_.tip.path), key_, state_of(review_));
}

}  // namespace gated::scanners::review
