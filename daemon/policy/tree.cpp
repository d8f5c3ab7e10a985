#include "policy/tree.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::policy {

std::optional<Tree::File> WorkingTree::read(const std::string& path) {
  const fs::path file = root_ / path;
  watch_.add(file);
  std::error_code error;
  if (!is_real_folder(fs::path(path).parent_path())) return std::nullopt;
  if (fs::is_symlink(file, error)) return File{fs::read_symlink(file, error).string(), true};
  auto content = read_file(file, policy_file_limit + 1);
  if (!content) return std::nullopt;
  return File{std::move(*content)};
}

std::vector<std::string> WorkingTree::list(const std::string& folder) {
  if (!is_real_folder(folder)) return {};
  std::vector<std::string> paths = files_below(root_ / folder, watch_);
  for (std::string& path : paths) path = (fs::path(folder) / path).string();
  return paths;
}

bool WorkingTree::is_real_folder(const fs::path& folder) const {
  fs::path at = root_;
  std::error_code error;
  return std::ranges::all_of(folder, [&](const fs::path& name) {
    return fs::is_directory(fs::symlink_status(at /= name, error));
  });
}

CommitTree::CommitTree(const git::Repository& repository, const std::string& commit)
    : repository_(repository) {
  for (git::Object& object : git::list_files(repository, commit)) {
    const std::string path = object.path;
    objects_.emplace_hint(objects_.end(), path, std::move(object));
  }
}

std::optional<Tree::File> CommitTree::read(const std::string& path) {
  if (!objects_.contains(path)) return std::nullopt;
  read_ahead({path});
  return File{contents_.at(path), objects_.at(path).mode == git::link_mode};
}

std::vector<std::string> CommitTree::list(const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& [path, object] : objects_) {
    if (is_in_folder(path, folder)) paths.push_back(path);
  }
  return paths;
}

void CommitTree::read_ahead(const std::vector<std::string>& paths) {
  std::vector<std::string> ids;
  std::vector<std::string*> contents;
  for (const std::string& path : paths) {
    if (!objects_.contains(path) || contents_.contains(path)) continue;
    ids.push_back(objects_.at(path).id);
    contents.push_back(&contents_[path]);
  }
  git::stream_objects(repository_, ids, [&](std::size_t index, std::string_view piece, bool) {
    if (contents[index]->size() <= policy_file_limit) contents[index]->append(piece);
  });
}

std::vector<std::string> files_below(const fs::path& folder, Watch& watch) {
  std::vector<std::string> paths;
  watch.add(folder);
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    const std::string name = it->path().filename().string();
    if (!fs::is_directory(it->symlink_status(error))) {
      paths.push_back(name);
    } else if (name != ".git") {
      for (const std::string& inner : files_below(it->path(), watch)) {
        paths.push_back((fs::path(name) / inner).string());
      }
    }
  }
  std::ranges::sort(paths);
  return paths;
}

bool is_in_folder(std::string_view path, std::string_view folder) {
  return folder.empty() || (path.starts_with(folder) && path.substr(folder.size(), 1) == "/");
}

bool passes_through_git_folder(const fs::path& path) {
  return std::ranges::any_of(
      path, [](const fs::path& name) { return lowercase(name.string()) == ".git"; });
}

}  // namespace gated::policy
