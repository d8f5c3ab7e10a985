#include "scanners/semgrep/flow/roots.hpp"

#include <algorithm>
#include <utility>

#include "scanners/semgrep/flow/gatherer.hpp"
#include "scanners/semgrep/flow/pack.hpp"
#include "scanners/semgrep/flow/scout.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

// The words by which other files would know the functions that return request data.
using GetterWords = std::set<std::string, std::less<>>;

bool names_getter(std::string_view text, const GetterWords& getters) {
  return std::ranges::any_of(words_in(text),
                             [&](std::string_view word) { return getters.contains(word); });
}

// An import may give a function another name.
bool is_imported_getter(const Outline& file, const Call& call, const GetterWords& getters) {
  const auto [first, last] = file.imports.equal_range(call.name);
  return call.kind == Call::Kind::plain && std::any_of(first, last, [&](const auto& import) {
           return getters.contains(import.second.name) ||
                  names_getter(import.second.module, getters);
         });
}

bool calls_one_of(const Outline& file, const Function& function, const GetterWords& getters) {
  return std::ranges::any_of(file.calls_in(function), [&](const Call& call) {
    return (getters.contains(call.name) || is_imported_getter(file, call, getters)) &&
           may_be_getter(file, call);
  });
}

void note_getter(const Outline& file, const Function& function, Origins origin,
                 GetterWords& getters) {
  if (!function.returns || function.name.empty() ||
      (Sketch(file, function).returned() & origin) == 0)
    return;
  const bool is_nameless = is_one_of(function.name, {"default", "exports"});
  if (!is_nameless) getters.insert(function.name);
  // A default export goes by the name of its file.
  const auto exported = file.types.find("default");
  if (!is_nameless && (exported == file.types.end() || exported->second != function.name)) return;
  const std::string home = home_of({&file, &function});
  for (const std::string_view word : words_in(home)) getters.emplace(word);
}

// One pass over the tree for requests, and then one for each level of getters.
class RootFinder {
 public:
  explicit RootFinder(const scan::Revision& tree) : tree_(tree) {
    for (const git::TouchedFile& file : tree.changes) {
      const std::string& path = file.tip.path;
      if (!language_of(path) || is_test_path(path) || tree.is_exempt(path)) continue;
      if (file.tip.size > largest_file) {
        roots_.insert(path);
      } else {
        files_.push_back(file.tip);
      }
    }
  }

  Names find() {
    for (int level = 0; level <= deepest_getter && (level == 0 || !getters_.empty()); ++level)
      pass(level);
    return std::move(roots_);
  }

 private:
  void pass(int level) {
    constexpr std::string_view steps[] = {"Looking for request data", "Looking for its users"};
    const std::map<Language, GetterWords> known = std::exchange(getters_, {});
    std::vector<git::Object> files = files_;
    std::erase_if(files, [&](const git::Object& file) {
      return (level > 0 && !known.contains(language_in(file))) ||
             (level == deepest_getter && roots_.contains(file.path));
    });
    std::string bytes;
    tree_.stream(git::ids_of(files), [&](std::size_t at, std::string_view piece, bool last) {
      bytes += piece;
      if (!last) return;
      tree_.advance(steps[level > 0 ? 1 : 0], at, files.size());
      const std::string text = to_utf8(std::exchange(bytes, {}));
      if (level == 0) return look_for_requests(files[at], text);
      look_for_calls(files[at], text, known.at(language_in(files[at])), level < deepest_getter);
    });
    std::erase_if(getters_, [](const auto& entry) { return entry.second.empty(); });
  }

  static Language language_in(const git::Object& file) {
    return language_of(file.path).value_or(Language::page_template);
  }

  void look_for_requests(const git::Object& object, const std::string& text) {
    const Language language = language_in(object);
    const Signs& signs = pack_of(language).signs;
    if (!signs.request.is_in(text)) return;
    const Outline file = outline_of(object.path, language, text, signs);
    if (file.request_lines.empty()) return;
    roots_.insert(object.path);
    for (const Function& function : file.functions)
      note_getter(file, function, from_request, getters_[language]);
  }

  void look_for_calls(const git::Object& object, const std::string& text, const GetterWords& known,
                      bool notes_getters) {
    if (!names_getter(text, known)) return;
    const Language language = language_in(object);
    const Outline file = outline_of(object.path, language, text, pack_of(language).signs);
    for (const Function& function : file.functions) {
      if (!calls_one_of(file, function, known)) continue;
      roots_.insert(object.path);
      if (notes_getters) note_getter(file, function, from_getter, getters_[language]);
    }
  }

  const scan::Revision& tree_;
  std::vector<git::Object> files_;
  Names roots_;
  std::map<Language, GetterWords> getters_;  // from the latest pass
};

}  // namespace

std::vector<git::TouchedFile> roots_of(const scan::Revision& tree) {
  const Names paths = RootFinder(tree).find();
  std::vector<git::TouchedFile> roots;
  std::ranges::copy_if(tree.changes, std::back_inserter(roots),
                       [&](const git::TouchedFile& file) { return paths.contains(file.tip.path); });
  return roots;
}

}  // namespace gated::scanners::flow
