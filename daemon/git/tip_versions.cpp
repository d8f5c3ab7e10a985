#include "git/tip_versions.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "support/text.hpp"

namespace gated::git {
namespace {

// Past this, listing the whole tree is cheaper than matching paths.
constexpr std::size_t most_paths_to_name = 100;

// Which paths the history of each commit touches. Paths and commits go by number, since each tip
// needs a walk of its own.
class TouchedPaths {
 public:
  explicit TouchedPaths(const std::vector<Commit>& commits) : nodes_(commits.size()) {
    for (const Commit& commit : commits) {
      for (const Change& change : commit.changes) numbers_.emplace(change.after.path, 0);
    }
    for (auto& [path, number] : numbers_) {
      number = paths_.size();
      paths_.emplace_back(path);
    }
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t at = 0; at < commits.size(); ++at) {
      for (const std::string& parent : commits[at].parents) {
        const auto place = places.find(parent);
        if (place != places.end()) nodes_[at].parents.push_back(place->second);
      }
      for (const Change& change : commits[at].changes)
        nodes_[at].paths.push_back(numbers_.at(change.after.path));
      places.emplace(commits[at].id, at);
    }
  }

  const std::vector<std::string>& paths() const { return paths_; }
  bool has(const std::string& path) const { return numbers_.contains(path); }
  std::size_t number_of(const std::string& path) const { return numbers_.at(path); }

  std::vector<bool> up_to(std::size_t commit) const {
    std::vector<bool> touched(paths_.size());
    std::vector<bool> reached(commit + 1);
    reached[commit] = true;
    for (std::size_t at = commit + 1; at-- > 0;) {
      if (!reached[at]) continue;
      for (const std::size_t parent : nodes_[at].parents) reached[parent] = true;
      for (const std::size_t path : nodes_[at].paths) touched[path] = true;
    }
    return touched;
  }

 private:
  struct Node {
    std::vector<std::size_t> parents;
    std::vector<std::size_t> paths;
  };

  std::map<std::string_view, std::size_t> numbers_;
  std::vector<std::string> paths_;
  std::vector<Node> nodes_;
};

// Each tip with how it differs from the one before it; the first with all that it has.
std::vector<Commit> steps_between(const Repository& repository,
                                  const std::vector<std::string>& tips,
                                  const TouchedPaths& touched) {
  std::vector<Commit> steps;
  for (std::size_t at = 1; at < tips.size(); ++at) steps.push_back({tips[at], {tips[at - 1]}});
  read_changes(repository, steps, [&](const std::string& path) { return touched.has(path); });

  const std::vector<std::string>& paths = touched.paths();
  // A crafted tree can hold names that git will not take as arguments.
  const bool can_name =
      paths.size() <= most_paths_to_name &&
      std::ranges::none_of(paths, [](auto& path) { return contains(path, ".."); });
  Commit first{tips.front()};
  for (Object& file :
       list_files(repository, first.id, can_name ? paths : std::vector<std::string>())) {
    if (touched.has(file.path)) first.changes.push_back({{}, std::move(file)});
  }
  steps.insert(steps.begin(), std::move(first));
  return steps;
}

}  // namespace

TipVersions tip_versions(const Repository& repository, const std::vector<std::string>& tips,
                         const std::vector<Commit>& unpublished) {
  const std::unordered_set<std::string_view> wanted(tips.begin(), tips.end());
  std::vector<std::string> in_order;
  std::vector<std::size_t> places;
  // The latest goes first, so that its files stay together as one change.
  for (std::size_t at = unpublished.size(); at-- > 0;) {
    if (!wanted.contains(unpublished[at].id)) continue;
    in_order.push_back(unpublished[at].id);
    places.push_back(at);
  }
  const TouchedPaths touched(unpublished);
  const std::vector<std::string>& paths = touched.paths();
  if (in_order.empty() || paths.empty()) return {};

  TipVersions found;
  std::unordered_set<std::string> seen;
  std::vector<const Object*> current(paths.size());
  std::vector<bool> is_noted(paths.size());
  const std::vector<Commit> steps = steps_between(repository, in_order, touched);
  for (std::size_t step = 0; step < steps.size(); ++step) {
    for (const Change& change : steps[step].changes) {
      const std::size_t path = touched.number_of(change.after.path);
      current[path] = &change.after;
      is_noted[path] = false;
    }
    const std::vector<bool> is_touched = touched.up_to(places[step]);
    for (std::size_t path = 0; path < paths.size(); ++path) {
      if (!is_touched[path] || is_noted[path]) continue;
      is_noted[path] = true;
      const Object* file = current[path];
      if (file == nullptr || !is_file_mode(file->mode)) {
        if (seen.insert("0 " + paths[path]).second) found.deleted.push_back(paths[path]);
      } else if (seen.insert(std::to_string(file->mode) + file->id + file->path).second) {
        found.files.push_back({file->id, file->path, file->mode, 0, steps[step].id});
      }
    }
  }
  return found;
}

}  // namespace gated::git
