#include "scanners/semgrep/flow/gatherer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "scanners/semgrep/flow/fact_scanner.hpp"
#include "scanners/semgrep/flow/pack.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::uint64_t most_bytes_read = std::uint64_t{32} << 20;
// A part of a whole tree can be halved, and its memory comes on top of the tree's own.
constexpr std::uint64_t most_bytes_for_part = std::uint64_t{12} << 20;
constexpr std::size_t most_unchanged_files = 2000;
constexpr std::size_t most_go_modules = 200;
constexpr int most_rounds = 16;

scan::Result too_large(const std::string& what) {
  return {scan::Coverage::partial, "flows_too_large", "flows were not followed " + what};
}

std::map<std::string, std::string> go_modules_in(const git::Repository& repository,
                                                 std::vector<git::Object> files) {
  static const NamedPattern module_line(R"re(^(?:\xEF\xBB\xBF)?module\s+"?(?P<name>[^\s"]+))re");
  files.resize(std::min(files.size(), most_go_modules));
  git::measure(repository, files);
  std::map<std::string, std::string> modules;
  git::stream_objects(
      repository, git::ids_of(files), [&](std::size_t index, std::string_view piece, bool) {
        for (const NamedPattern::Match& match : module_line.all_in(piece)) {
          modules.try_emplace(std::string(folder_of(files[index].path)), match["name"]);
        }
      });
  return modules;
}

}  // namespace

Gatherer::Gatherer(const scan::Scanner& semgrep, std::chrono::seconds timeout,
                   const scan::Revision& revision)
    : semgrep_(semgrep), timeout_(timeout), revision_(revision) {
  for (const git::TouchedFile& file : revision.changes) {
    objects_[file.tip.path] = file.tip;
    changed_.insert(file.tip.path);
  }
}

void Gatherer::add_gap(const std::string& path, scan::Result result) {
  // A bound on the whole search is named once.
  const bool is_general = result.token == "flows_too_large";
  if (!gap_keys_.insert(is_general ? result.detail : path + result.token).second) return;
  result.findings.clear();
  new_gaps_.push_back({objects_.at(path), std::move(result)});
}

std::vector<scan::Gap> Gatherer::take_gaps() {
  return std::exchange(new_gaps_, {});
}

bool Gatherer::is_readable(const git::Object& object) {
  if (exemptions_[object.path] = revision_.is_exempt(object.path); exemptions_[object.path])
    return false;
  if (object.size > largest_file) {
    add_gap(object.path,
            too_large(fmt::format("through a file of over {} KiB", largest_file >> 10)));
    return false;
  }
  const std::uint64_t most_bytes = revision_.is_whole_tree ? most_bytes_for_part : most_bytes_read;
  if (bytes_read_ > most_bytes || exemptions_.size() > changed_.size() + most_unchanged_files) {
    is_spent_ = true;
    add_gap(object.path, too_large(fmt::format("past {} MiB of code, or {} unchanged files",
                                               most_bytes >> 20, most_unchanged_files)));
    return false;
  }
  bytes_read_ += object.size;
  return true;
}

std::vector<Outline> Gatherer::outlines_of(const std::vector<git::Object>& objects,
                                           const std::vector<bool>& is_bare) const {
  std::vector<Outline> outlines;
  std::string bytes;
  const auto read = [&](std::size_t index, std::string_view piece, bool last) {
    bytes += piece;
    if (!last) return;
    const std::string text = to_utf8(std::exchange(bytes, {}));
    const std::string& path = objects[index].path;
    const Language language = language_of(path).value_or(Language::page_template);
    outlines.push_back(is_bare[index] ? bare_outline_of(path, language, text)
                                      : outline_of(path, language, text, pack_of(language).signs));
  };
  revision_.stream(git::ids_of(objects), read);
  return outlines;
}

Touches Gatherer::read_changes() {
  std::vector<git::Object> versions;  // each file's own, and then the others
  std::vector<bool> is_other;
  std::vector<std::size_t> other_counts;
  for (const git::TouchedFile& file : revision_.changes) {
    if (!language_of(file.tip.path) || is_test_path(file.tip.path)) continue;
    known_.outlines[file.tip.path];
    if (!is_readable(file.tip)) continue;
    versions.push_back(file.tip);
    is_other.push_back(false);
    const std::size_t size = versions.size();
    std::ranges::copy_if(file.published, std::back_inserter(versions),
                         [](const git::Object& other) { return other.size <= largest_file; });
    is_other.resize(versions.size(), true);
    other_counts.push_back(versions.size() - size);
  }
  std::vector<Outline> outlines = outlines_of(versions, is_other);
  Touches touches;
  auto outline = outlines.begin();
  for (const std::size_t count : other_counts) {
    std::vector<Touch> touched = touched_functions(*outline, {outline + 1, count});
    const std::string path = outline->path;
    if (!touched.empty()) touches[path] = std::move(touched);
    known_.outlines[path] = std::move(*outline);
    outline += static_cast<std::ptrdiff_t>(count + 1);
  }
  return touches;
}

void Gatherer::get(const Needs& needs) {
  if (needs.tree || (!known_.tree && !needs.mentions.empty())) return read_tree();
  if (!needs.outlines.empty()) return read_outlines(needs.outlines);
  if (!needs.mentions.empty()) return find_mentions(needs.mentions);
  answer(needs.answers);
}

void Gatherer::read_tree() {
  std::vector<std::string> paths;
  std::vector<git::Object> go_modules;
  for (git::Object& file : git::list_files(revision_.repository, revision_.commit)) {
    if (file.mode == git::link_mode) continue;
    if (("/" + file.path).ends_with("/go.mod")) go_modules.push_back(file);
    if (!language_of(file.path) || contains("/" + file.path, "/node_modules/")) continue;
    paths.push_back(file.path);
    objects_.try_emplace(paths.back(), std::move(file));
  }
  known_.tree.emplace(std::move(paths), go_modules_in(revision_.repository, std::move(go_modules)));
}

void Gatherer::read_outlines(const Names& paths) {
  std::vector<git::Object> objects;
  for (const std::string& path : paths) {
    known_.outlines[path];
    if (objects_.contains(path) && language_of(path)) objects.push_back(objects_[path]);
  }
  for (const git::Object& absent : git::measure(revision_.repository, objects)) {
    went_without_ = true;
    add_gap(absent.path, {scan::Coverage::partial, "not_in_partial_clone",
                          "a flow may pass through this file, and it is never fetched"});
  }
  for (const git::Object& object : objects) objects_[object.path] = object;
  std::erase_if(objects, [&](const git::Object& object) { return !is_readable(object); });
  for (Outline& outline : outlines_of(objects, std::vector(objects.size(), false))) {
    const std::string path = outline.path;
    known_.outlines[path] = std::move(outline);
  }
}

void Gatherer::find_mentions(const Names& words) {
  std::vector<std::string> endings;
  for (const Language language : all_languages()) {
    if (language == Language::page_template) continue;
    for (const std::string_view ending : split(syntax_of(language).endings, ' '))
      endings.emplace_back(ending);
  }
  auto found = git::find_words(revision_.repository, revision_.commit, words, endings);
  went_without_ |= !found;
  for (const std::string& word : words) {
    Mentions& mentions = known_.mentions[word];
    mentions.is_whole = found.has_value();
    if (!found) continue;
    std::ranges::copy_if((*found)[word], std::back_inserter(mentions.paths),
                         [&](const std::string& path) { return objects_.contains(path); });
    std::ranges::sort(mentions.paths);
  }
}

void Gatherer::answer(const std::map<Query, CalledNames>& queries) {
  std::vector<git::Object> objects;
  for (const auto& entry : queries) {
    const std::string& path = entry.first.first;
    if (objects.empty() || objects.back().path != path) objects.push_back(objects_.at(path));
  }
  const auto scanner = std::make_shared<FactScanner>(semgrep_, timeout_, queries);
  is_spent_ |= ++rounds_ > most_rounds;
  const std::vector<scan::Result> results =
      rounds_ > most_rounds
          ? std::vector(objects.size(),
                        too_large(fmt::format("past {} runs of semgrep", most_rounds)))
          : revision_.scan(scanner, objects);
  auto query = queries.begin();
  for (std::size_t at = 0; at < objects.size(); ++at) {
    const std::string& path = objects[at].path;
    for (; query != queries.end() && query->first.first == path; ++query) {
      known_.answers[query->first] = scanner->answer_in(results[at], query->first);
    }
    if (results[at].coverage == scan::Coverage::complete ||
        results[at].coverage == scan::Coverage::skipped)
      continue;
    scan::Result gap = results[at];
    // The limit on a whole run is a setting, so to meet that one stays a failure.
    if (gap.is_too_much) gap.coverage = scan::Coverage::partial;
    add_gap(path, std::move(gap));
  }
}

}  // namespace gated::scanners::flow
