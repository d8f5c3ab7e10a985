#include "command/untracked.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "support/text.hpp"

namespace gated::command {
namespace {

using Folders = std::set<std::string, std::less<>>;  // each with a slash at its end

std::string_view enclosing_folder(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  return path.substr(0, path.rfind('/') + 1);
}

// The top of the worktree is never left out.
void leave_out(const Folders& folders, std::vector<std::string>& paths) {
  std::erase_if(paths, [&](std::string_view path) {
    while (!(path = enclosing_folder(path)).empty()) {
      if (folders.contains(path)) return true;
    }
    return false;
  });
}

Folders marked_folders(const std::vector<std::string>& paths) {
  Folders folders;
  for (const std::string_view path : paths) {
    const std::string_view folder = enclosing_folder(path);
    if (is_one_of(path.substr(folder.size()), {"pyvenv.cfg", "CACHEDIR.TAG", "CMakeCache.txt"}))
      folders.emplace(folder);
    if (folder.ends_with("/conda-meta/")) folders.emplace(enclosing_folder(folder));
  }
  return folders;
}

// The files of a crowded folder do not count against the one above, which may hold source too.
Folders crowded_folders(const std::vector<std::string>& paths, std::size_t crowd) {
  std::map<std::string_view, std::size_t, std::greater<>> counts;  // a folder before its parent
  for (const std::string& path : paths) ++counts[enclosing_folder(path)];
  Folders folders;
  for (const auto& [folder, count] : counts) {
    if (count > crowd) {
      folders.emplace(folder);
    } else if (!folder.empty()) {
      counts[enclosing_folder(folder)] += count;
    }
  }
  return folders;
}

}  // namespace

const std::vector<std::string>& package_folders() {
  static const std::vector<std::string> patterns = {"node_modules/", "bower_components/",
                                                    ".pnpm-store/",  "site-packages/",
                                                    "__pycache__/",  ".venv/",
                                                    ".tox/",         "__pypackages__/",
                                                    ".terraform/",   ".gradle/"};
  return patterns;
}

std::vector<std::string> files_worked_on(const fs::path& worktree,
                                         std::vector<std::string> untracked, std::size_t most) {
  leave_out(marked_folders(untracked), untracked);
  if (untracked.size() > most) leave_out(crowded_folders(untracked, most / 5), untracked);
  if (untracked.size() <= most) return untracked;
  std::multimap<std::int64_t, std::string, std::greater<>> by_age;
  for (const std::string& path : untracked)
    by_age.emplace(stamp_of(worktree / path).modified_ns, path);
  untracked.clear();
  for (auto file = by_age.begin(); untracked.size() < most; ++file)
    untracked.push_back(file->second);
  return untracked;
}

}  // namespace gated::command
