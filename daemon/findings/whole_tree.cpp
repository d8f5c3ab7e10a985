#include "findings/whole_tree.hpp"

#include <algorithm>
#include <map>

#include "findings/baseline.hpp"
#include "git/lfs.hpp"

namespace gated::findings {
namespace {

// Enough for a branch that has merged its base a few times.
constexpr std::size_t most_trees_compared = 4;

using MarkedByPath = std::map<std::string, std::vector<Occurrence*>>;

// What `commit` has of the marked files, by their paths now.
std::map<std::string, git::Object> earlier_versions(const git::Repository& repository,
                                                    const std::string& commit,
                                                    const MarkedByPath& marked) {
  std::map<std::string, git::Object> versions;
  for (const git::Object& file : git::list_files(repository, commit)) {
    if (marked.contains(file.path)) versions[file.path] = file;
  }
  if (versions.size() == marked.size()) return versions;
  const std::string& tip = marked.begin()->second.front()->object.commit;
  for (auto& [path, version] : git::find_renames(repository, commit, tip)) {
    if (marked.contains(path)) versions.emplace(path, std::move(version));
  }
  return versions;
}

void match_markers(const git::Repository& repository, const git::Object& version,
                   const std::vector<Finding>& published, const std::vector<Occurrence*>& marked) {
  std::vector<Occurrence> copies;
  copies.reserve(marked.size());
  for (const Occurrence* one : marked) copies.push_back(*one);
  match_code_findings(copies, published);
  for (std::size_t at = 0; at < marked.size(); ++at) {
    Occurrence& one = *marked[at];
    one.newly_suppressed &= copies[at].newly_suppressed;
    if (!one.newly_suppressed || one.finding.steps.empty()) continue;
    // One file's scan shows no flow. Its marker is on its lines, or on the one above.
    one.newly_suppressed =
        is_touched({.line = std::max(one.finding.line - 1, 1), .end_line = one.finding.end_line},
                   git::changed_lines(repository, version.id, one.object.id));
  }
}

void honour_markers_of(const git::Repository& repository, const std::string& commit,
                       const Rescan& rescan, const MarkedByPath& marked) {
  std::vector<git::Object> changed;
  std::map<std::string, std::string> path_now;
  for (const auto& [path, version] : earlier_versions(repository, commit, marked)) {
    const std::vector<Occurrence*>& here = marked.at(path);
    const std::string& id = here.front()->object.id;
    if (id == version.id) {
      for (Occurrence* one : here) one->newly_suppressed = false;
    } else {
      changed.push_back(version);
      path_now[version.path] = path;
    }
  }
  git::measure(repository, changed);
  const git::Outgoing pointers{.objects = changed};
  std::map<std::string, std::vector<Finding>> published;
  for (Occurrence& old :
       rescan(git::with_lfs_content(repository, pointers).value_or(pointers).objects))
    published[old.object.path].push_back(std::move(old.finding));
  for (const git::Object& version : changed)
    match_markers(repository, version, published[version.path], marked.at(path_now[version.path]));
}

}  // namespace

std::vector<IncompleteScan> unread_parts(const git::Repository& repository,
                                         const git::Outgoing& tree, const policy::Policy& policy) {
  std::vector<IncompleteScan> parts;
  const auto add = [&](const std::vector<git::Object>& objects, const char* token,
                       const char* detail) {
    for (const git::Object& object : objects) {
      if (!policy.ignored.matches(object.path))
        parts.push_back({"gate", object, scan::Coverage::unexamined, token, detail});
    }
  };
  add(tree.submodules, "submodule", "it is another repository; run the check inside it");
  add(git::unfetched_lfs_files(repository, tree.objects), "lfs_not_fetched",
      "its content is not on this machine; `git lfs fetch` gets it");
  return parts;
}

void honour_published_markers(const git::Repository& repository, const git::Outgoing& tree,
                              const Rescan& rescan, std::vector<Occurrence>& occurrences) {
  for (std::size_t at = 0; at < std::min(tree.target_trees.size(), most_trees_compared); ++at) {
    const std::string& commit = tree.target_trees[at];
    MarkedByPath marked;
    for (Occurrence& one : occurrences) {
      if (one.object.commit == commit) one.newly_suppressed = false;
      if (one.newly_suppressed) marked[one.object.path].push_back(&one);
    }
    if (marked.empty()) return;
    honour_markers_of(repository, commit, rescan, marked);
  }
}

}  // namespace gated::findings
