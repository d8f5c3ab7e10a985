#include "scanners/review/neighbours.hpp"

#include <algorithm>
#include <functional>

#include "scanners/review/selection.hpp"
#include "support/ascii.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr std::size_t most_neighbours = 12;
constexpr std::size_t most_importers_read = 12;

// Files that can import each other share it.
std::string family_of(const std::string& path) {
  const std::string ending = fs::path(path).extension().string();
  if (is_listed(ending, ".js .jsx .mjs .cjs .ts .tsx .mts .vue .svelte")) return ".js";
  if (is_listed(ending, ".c .h .cc .cpp .hpp")) return ".c";
  return ending == ".kt" ? ".java" : ending;
}

std::string import_name_of(const std::string& path) {
  const fs::path file = path;
  const bool is_package =
      file.extension() == ".go" || is_listed(file.stem().string(), "index __init__ mod");
  return (is_package ? file.parent_path().filename() : file.stem()).string();
}

std::string import_lines(std::string_view text) {
  static const NamedPattern line(
      R"(^[ \t]*(?:import|from|use|using|mod|#include|require\w*|include\w*)\b.*)"
      R"(|^.*(?:\brequire\(|\bimport\(|\bfrom ["']|\binclude\().*|^\t(?:\w+ )?"[\w./-]+"$)");
  std::string lines;
  for (const std::string_view found : line.texts_in(text)) lines.append(found).push_back('\n');
  return lines;
}

bool holds_name(std::string_view text, std::string_view name) {
  const auto is_in_name = [&](std::size_t at) {
    return at < text.size() && (is_ascii_alnum(text[at]) || text[at] == '_' || text[at] == '-');
  };
  for (auto at = text.find(name); !name.empty() && at != text.npos; at = text.find(name, at + 1)) {
    if (!is_in_name(at - 1) && !is_in_name(at + name.size())) return true;
  }
  return false;
}

class Gathering {
 public:
  Gathering(const std::vector<Neighbour>& files, PushedTree& tree, std::size_t room)
      : tree_(tree), room_(room) {
    for (const Neighbour& file : files) taken_.insert(file.path);
  }

  void add_imports_of(const Neighbour& file) {
    const std::string lines = import_lines(file.text);
    add(near(file,
             [&](const std::string& path) { return holds_name(lines, import_name_of(path)); }));
  }

  void add_importers_of(const Neighbour& file) {
    const std::string name = import_name_of(file.path);
    if (name.empty() || is_full()) return;
    const auto mentions = git::find_words(tree_.repository(), tree_.commit(), {name}, {});
    if (!mentions || mentions->empty()) return;
    const std::vector<std::string>& paths = mentions->begin()->second;
    std::vector<const git::Object*> candidates =
        near(file, [&](const std::string& path) { return std::ranges::count(paths, path) > 0; });
    candidates.resize(std::min(candidates.size(), most_importers_read));
    add(candidates, [&](std::string_view text) { return imports(text, file.path); });
  }

  // In these languages a package's files see each other with no import.
  void add_package_of(const Neighbour& file) {
    if (!is_listed(family_of(file.path), ".go .java .cs")) return;
    const fs::path folder = fs::path(file.path).parent_path();
    add(near(file,
             [&](const std::string& path) { return fs::path(path).parent_path() == folder; }));
  }

  // Frameworks wire these in by convention.
  void add_guards_of(const Neighbour& file) {
    static const NamedPattern name(
        R"((?i)auth(?:[^o]|ori[sz])|middleware|security|permission|guard|application_controller|routes\.)");
    add(near(file, [](const std::string& path) { return name.is_in(path); }));
  }

  const std::vector<Neighbour>& found() const { return found_; }

 private:
  bool is_full() const { return found_.size() == most_neighbours; }

  // Those in its language that pass the test, the nearest in the tree first.
  std::vector<const git::Object*> near(const Neighbour& file,
                                       const std::function<bool(const std::string&)>& test) {
    std::vector<const git::Object*> files;
    if (is_full()) return files;
    const std::string family = family_of(file.path);
    for (const auto& [path, object] : tree_.files()) {
      if (object.size <= room_ && !taken_.contains(path) && family_of(path) == family &&
          test(path) && !is_test(path) && !is_not_worth_review(path))
        files.push_back(&object);
    }
    std::ranges::stable_sort(files, std::greater(), [&](const git::Object* other) {
      return std::ranges::mismatch(file.path, other->path).in1 - file.path.begin();
    });
    return files;
  }

  void add(const std::vector<const git::Object*>& files,
           const std::function<bool(std::string_view)>& test = nullptr) {
    for (const git::Object* file : files) {
      if (is_full() || file->size > room_) continue;
      std::optional<std::string> text = tree_.text_of(*file);
      if (!text || (test && !test(*text))) continue;
      room_ -= file->size;
      taken_.insert(file->path);
      found_.push_back({file->path, std::move(*text)});
    }
  }

  PushedTree& tree_;
  std::size_t room_;
  std::set<std::string> taken_;
  std::vector<Neighbour> found_;
};

}  // namespace

bool imports(std::string_view text, const std::string& path) {
  return holds_name(import_lines(text), import_name_of(path));
}

std::vector<Neighbour> neighbours_of(const std::vector<Neighbour>& files, PushedTree& tree,
                                     std::size_t room) {
  Gathering gathering(files, tree, room);
  const std::span first(files.data(), std::min(files.size(), most_neighbours));
  for (const Neighbour& file : first) gathering.add_imports_of(file);
  for (const Neighbour& file : first) gathering.add_importers_of(file);
  for (const Neighbour& file : first) gathering.add_guards_of(file);
  for (const Neighbour& file : first) gathering.add_package_of(file);
  for (const Neighbour& file : std::vector(gathering.found())) gathering.add_imports_of(file);
  return gathering.found();
}

}  // namespace gated::scanners::review
