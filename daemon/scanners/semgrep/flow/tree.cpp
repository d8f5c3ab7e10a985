#include "scanners/semgrep/flow/tree.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "support/ascii.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::string_view python_endings = ".py /__init__.py";
constexpr std::string_view script_endings =
    ".ts .tsx .js .jsx .mjs .cjs .mts .cts /index.ts /index.tsx /index.js /index.mjs";

std::string_view without_ending(std::string_view path) {
  return language_of(path) ? path.substr(0, path.rfind('.')) : path;
}

// An index file goes by the name of its folder.
std::string name_of_file(std::string_view path) {
  std::string_view stem = without_ending(path);
  if ((stem.ends_with("/index") || stem.ends_with("/__init__")) &&
      language_of(path) != Language::page_template) {
    stem = stem.substr(0, stem.rfind('/'));
  }
  return plain_name(stem.substr(stem.rfind('/') + 1));
}

std::size_t shared_length(std::string_view a, std::string_view b) {
  return folder_of(a.substr(0, std::ranges::mismatch(a, b).in1 - a.begin())).size();
}

bool is_nearer(std::string_view a, std::string_view b, std::string_view to) {
  return std::tuple(shared_length(b, to), a.size(), a) <
         std::tuple(shared_length(a, to), b.size(), b);
}

std::string normal_path(std::string_view folder, std::string_view relative) {
  std::string path = (std::filesystem::path(folder) / relative).lexically_normal().string();
  if (path.ends_with('/')) path.pop_back();
  return path;
}

}  // namespace

std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

bool is_test_path(std::string_view path) {
  static const NamedPattern pattern(
      R"((?:^|/)(?:tests?/|__tests__/|test_[^/]*$|conftest\.py$)|(?:[._]test|\.spec)\.\w+$)");
  return pattern.is_in(path);
}

std::string plain_name(std::string_view name) {
  std::string plain = lowercase(name);
  std::erase_if(plain, [](char c) { return !is_ascii_alnum(c); });
  if (plain.ends_with("impl")) plain.resize(plain.size() - 4);
  if (plain.ends_with("repo")) plain += "sitory";
  if (plain.ends_with("svc")) plain.replace(plain.size() - 3, 3, "service");
  if (plain.ends_with('s')) plain.pop_back();
  return plain;
}

SourceTree::SourceTree(std::vector<std::string> paths,
                       std::map<std::string, std::string> go_modules)
    : paths_(std::move(paths)), go_modules_(std::move(go_modules)) {
  std::ranges::sort(paths_);
  for (std::size_t at = 0; at < paths_.size(); ++at) by_name_.emplace(name_of_file(paths_[at]), at);
}

bool SourceTree::has(const std::string& path) const {
  return std::ranges::binary_search(paths_, path);
}

std::vector<std::string> SourceTree::first_of(const std::string& stem,
                                              std::string_view endings) const {
  for (const std::string_view ending : split(endings, ' ')) {
    const bool is_top = stem.empty() || stem == ".";
    const std::string path = is_top ? std::string(ending.substr(1)) : stem + std::string(ending);
    if (has(path)) return {path};
  }
  return {};
}

// The file whose path ends in the stem, below the root that is nearest to the importer.
std::vector<std::string> SourceTree::nearest(std::string_view importer, const std::string& stem,
                                             std::string_view endings, bool must_enclose) const {
  const std::string* best = nullptr;
  const auto [first, last] = by_name_.equal_range(name_of_file(stem));
  for (const std::string_view ending : split(endings, ' ')) {
    const std::string tail = stem + std::string(ending);
    // A large tree has thousands of files of one name, so the cheap test comes first.
    for (auto entry = first; entry != last; ++entry) {
      const std::string& path = paths_[entry->second];
      if (!path.ends_with(tail) || path == importer || language_of(path) != language_of(importer))
        continue;
      const std::string_view root = std::string_view(path).substr(0, path.size() - tail.size());
      if (!root.empty() && !root.ends_with('/')) continue;
      if (must_enclose && !importer.starts_with(root) && !root.ends_with("src/")) continue;
      if (best == nullptr || is_nearer(path, *best, importer)) best = &path;
    }
  }
  return best == nullptr ? std::vector<std::string>() : std::vector{*best};
}

std::vector<std::string> SourceTree::python_module(std::string_view importer,
                                                   std::string_view module) const {
  const std::size_t dots = std::min(module.find_first_not_of('.'), module.size());
  const std::string stem = replace_all(module.substr(dots), ".", "/");
  // A lone name may well be a library's.
  if (dots == 0) return nearest(importer, stem, python_endings, !contains(stem, "/"));
  std::string relative;
  for (std::size_t up = 1; up < dots; ++up) relative += "../";
  return first_of(normal_path(folder_of(importer), relative + stem), python_endings);
}

std::vector<std::string> SourceTree::script_module(std::string_view importer,
                                                   std::string_view module) const {
  // TypeScript imports a file under the ending that it will be compiled to.
  const std::string stem(without_ending(module));
  if (module.starts_with('.')) {
    const std::string path = normal_path(folder_of(importer), stem);
    return has(path + std::string(module.substr(stem.size())))
               ? std::vector{path + std::string(module.substr(stem.size()))}
               : first_of(path, script_endings);
  }
  if (!contains(stem, "/")) return {};
  // Aliases such as `@/lib/db` and `@server/db` stand for a root, or for a folder of that name.
  const std::string path = stem.substr(std::min(stem.find_first_not_of("@~#$/"), stem.size()));
  return nearest(importer, path, script_endings, stem.find('/') > 1);
}

std::vector<std::string> SourceTree::go_module(std::string_view importer,
                                               std::string_view module) const {
  std::vector<std::string> files;
  std::size_t best = 0;
  for (const auto& [folder, name] : go_modules_) {
    if (!(std::string(module) + "/").starts_with(name + "/")) continue;
    const std::size_t rank = importer.starts_with(folder) ? folder.size() + 2 : 1;
    if (rank <= best) continue;
    best = rank;
    files = go_package(folder + (std::string(module) + "/").substr(name.size() + 1));
  }
  if (best > 0 || !go_modules_.empty() || !contains(module, "/")) return files;
  // With no go.mod, the end of the name is the folder.
  for (std::size_t at = module.find('/'); files.empty() && at != module.npos;
       at = module.find('/', at + 1)) {
    files = go_package(std::string(module.substr(at + 1)) + "/");
  }
  return files;
}

std::vector<std::string> SourceTree::go_package(std::string_view folder) const {
  std::vector<std::string> files;
  for (auto path = std::ranges::lower_bound(paths_, folder);
       path != paths_.end() && path->starts_with(folder); ++path) {
    if (path->ends_with(".go") && !path->ends_with("_test.go") && folder_of(*path) == folder) {
      files.push_back(*path);
    }
  }
  return files;
}

std::vector<std::string> SourceTree::files_of_module(std::string_view importer,
                                                     std::string_view module) const {
  switch (language_of(importer).value_or(Language::page_template)) {
    case Language::python:
      return python_module(importer, module);
    case Language::javascript:
      return script_module(importer, module);
    case Language::go:
      return go_module(importer, module);
    case Language::java:
      return nearest(importer, replace_all(module, ".", "/"), ".java", false);
    case Language::page_template:
      break;
  }
  return {};
}

std::vector<std::string> SourceTree::files_of_template(std::string_view renderer,
                                                       std::string_view name) const {
  std::string best;
  const std::string tail = "/" + std::string(without_ending(name));
  const auto [first, last] = by_name_.equal_range(plain_name(tail.substr(tail.rfind('/'))));
  for (auto entry = first; entry != last; ++entry) {
    const std::string& path = paths_[entry->second];
    if (language_of(path) == Language::page_template && without_ending(path).ends_with(tail) &&
        (best.empty() || is_nearer(path, best, renderer))) {
      best = path;
    }
  }
  return best.empty() ? std::vector<std::string>() : std::vector{best};
}

std::vector<std::string> SourceTree::files_named_for(std::string_view near,
                                                     std::string_view name) const {
  std::vector<std::string> files;
  const auto [first, last] = by_name_.equal_range(std::string(name));
  for (auto entry = first; entry != last; ++entry) {
    const std::string& path = paths_[entry->second];
    if (language_of(path) == language_of(near)) files.push_back(path);
  }
  std::ranges::sort(files, [&](const auto& a, const auto& b) { return is_nearer(a, b, near); });
  return files;
}

}  // namespace gated::scanners::flow
