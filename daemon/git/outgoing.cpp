#include "git/outgoing.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "git/history.hpp"
#include "git/tip_versions.hpp"
#include "support/error.hpp"

namespace gated::git {
namespace {

// Objects that refs name directly, taken down to commits.
struct PeeledTips {
  std::vector<std::string> commits;
  std::vector<Object> messages;
  std::vector<Object> files;
};

PeeledTips peel_tips(const Repository& repository, std::vector<std::string> ids) {
  PeeledTips tips;
  while (!ids.empty()) {
    std::vector<std::string> tags;
    for (const ObjectHeader& header : read_headers(repository, ids)) {
      if (header.type == "commit") {
        tips.commits.push_back(header.id);
      } else if (header.type == "tag") {
        tags.push_back(header.id);
        tips.messages.push_back({.id = header.id});
      } else if (header.type == "blob") {
        tips.files.push_back({.id = header.id, .path = "blob-" + header.id.substr(0, 10)});
      } else if (header.type == "tree") {
        for (Object& file : list_files(repository, header.id))
          tips.files.push_back(std::move(file));
      } else {
        throw Error("git_failed", "the repository lacks an object that the push names");
      }
    }
    // A tag object starts "object ID".
    std::vector<std::string> starts(tags.size());
    stream_objects(repository, tags, [&](std::size_t index, std::string_view piece, bool) {
      if (starts[index].size() < 80) starts[index] += piece.substr(0, 80);
    });
    ids.clear();
    for (const std::string& start : starts) ids.push_back(start.substr(7, start.find('\n') - 7));
  }
  return tips;
}

// Walks commits oldest first, and tells the versions that they add from those that were there.
class Versions {
 public:
  void add(const Change& change) {
    for (const Object& before : change.before) {
      if (is_blob_mode(before.mode) && seen_.insert(key(before)).second) existing.push_back(before);
    }
    if (is_blob_mode(change.after.mode) && added_keys_.insert(key(change.after)).second) {
      seen_.insert(key(change.after));
      added.push_back(change.after);
    }
  }

  std::vector<Object> added;
  std::vector<Object> existing;

 private:
  static std::string key(const Object& object) { return object.id + object.path; }

  std::unordered_set<std::string> seen_;
  std::unordered_set<std::string> added_keys_;
};

std::vector<std::string> boundary_of(const std::vector<Commit>& commits) {
  std::unordered_set<std::string> seen;
  for (const Commit& commit : commits) seen.insert(commit.id);
  std::vector<std::string> boundary;
  for (auto commit = commits.rbegin(); commit != commits.rend(); ++commit) {
    for (const std::string& parent : commit->parents) {
      if (seen.insert(parent).second) boundary.push_back(parent);
    }
  }
  return boundary;
}

std::vector<TouchedFile> with_published_versions(Sizes& sizes, std::vector<Object> tips,
                                                 std::vector<Object> published) {
  sizes.measure(tips);
  sizes.measure(published);
  std::unordered_map<std::string, std::vector<Object>> by_path;
  for (Object& version : published) by_path[version.path].push_back(std::move(version));
  std::vector<TouchedFile> files;
  files.reserve(tips.size());
  for (const Object& tip : tips) files.push_back({tip, by_path[tip.path]});
  return files;
}

bool is_partial_clone(const Config& config) {
  return config.get("extensions.partialclone") || !config.subsections("remote", "promisor").empty();
}

// The commits that other remotes have and the target lacks, of which only the user's own count.
std::vector<Commit> own_commits_elsewhere(const Repository& repository, const Range& range,
                                          const std::vector<std::string>& tips,
                                          const std::vector<Commit>& unpublished) {
  const std::set<std::string> target(range.target_has.begin(), range.target_has.end());
  if (std::ranges::all_of(range.remotes_have,
                          [&](const std::string& id) { return target.contains(id); })) {
    return {};
  }
  std::vector<Commit> own = list_commits(repository, tips, range.target_has, own_email(repository));
  std::unordered_set<std::string> known;
  for (const Commit& commit : unpublished) known.insert(commit.id);
  std::erase_if(own, [&](const Commit& commit) { return known.contains(commit.id); });
  return own;
}

// All that code scanners need.
Outgoing code_of(const Repository& repository, const PeeledTips& tips,
                 const std::vector<Commit>& unpublished, Sizes& sizes) {
  Versions code;
  for (const Commit& commit : unpublished) {
    for (const Change& change : commit.changes) code.add(change);
  }
  sizes.expect(code.existing);
  TipVersions versions = tip_versions(repository, tips.commits, unpublished);
  std::copy_if(tips.files.begin(), tips.files.end(), std::back_inserter(versions.files),
               [](const Object& file) { return is_file_mode(file.mode); });
  return {
      .files = with_published_versions(sizes, std::move(versions.files), std::move(code.existing)),
      .deleted = std::move(versions.deleted),
      .bases = boundary_of(unpublished)};
}

void require_content(const Repository& repository, const Outgoing& outgoing) {
  if (!outgoing.absent.empty() && !is_partial_clone(repository.config())) {
    throw Error("git_failed", "the repository lacks the content of " + outgoing.absent[0].path);
  }
}

Outgoing whole_tree(const Repository& repository, const std::string& tip,
                    const std::vector<std::string>& published) {
  Outgoing outgoing{.is_whole_tree = true};
  for (Object& entry : list_tree(repository, tip))
    (is_blob_mode(entry.mode) ? outgoing.objects : outgoing.submodules).push_back(std::move(entry));
  outgoing.absent = measure(repository, outgoing.objects);
  require_content(repository, outgoing);
  for (const Object& file : outgoing.objects) {
    if (is_file_mode(file.mode)) outgoing.files.push_back({file});
  }
  if (published.empty()) return outgoing;
  const std::vector<Commit> unpublished = list_commits(repository, {tip}, published);
  outgoing.target_trees = unpublished.empty() ? std::vector{tip} : boundary_of(unpublished);
  return outgoing;
}

}  // namespace

Outgoing find_outgoing(const Repository& repository, const Range& range) {
  std::vector<std::string> published = range.remotes_have;
  published.insert(published.end(), range.target_has.begin(), range.target_has.end());
  if (range.is_whole_tree) return whole_tree(repository, range.tips.at(0), published);
  PeeledTips tips = peel_tips(repository, range.tips);
  std::vector<Commit> unpublished = list_commits(repository, tips.commits, published);
  std::vector<Commit> sent = own_commits_elsewhere(repository, range, tips.commits, unpublished);
  const auto is_sent = [&](const std::string& path) {
    return range.folder.empty() || path.starts_with(range.folder + "/");
  };
  read_changes(repository, unpublished, is_sent);
  read_changes(repository, sent, is_sent);
  for (const std::vector<Commit>* commits : {&sent, &unpublished}) {
    for (const Commit& commit : *commits)
      tips.messages.push_back({.id = commit.id, .commit = commit.id});
  }
  Sizes sizes(repository);
  sizes.expect(tips.messages);
  Outgoing outgoing = code_of(repository, tips, unpublished, sizes);

  std::move(unpublished.begin(), unpublished.end(), std::back_inserter(sent));
  outgoing.target_trees = boundary_of(sent);
  outgoing.target_trees.resize(std::min<std::size_t>(outgoing.target_trees.size(), 1));
  if (!range.target_default.empty() && outgoing.target_trees != std::vector{range.target_default}) {
    outgoing.target_trees.push_back(range.target_default);
  }
  Versions secrets;
  for (const Commit& commit : sent) {
    outgoing.commits.push_back(commit.id);
    for (const Change& change : commit.changes) {
      secrets.add(change);
      if (change.after.mode == submodule_mode) outgoing.submodules.push_back(change.after);
    }
  }
  outgoing.objects = std::move(secrets.added);
  for (const std::vector<Object>* more : {&tips.files, &tips.messages}) {
    outgoing.objects.insert(outgoing.objects.end(), more->begin(), more->end());
  }
  outgoing.absent = sizes.measure(outgoing.objects);
  require_content(repository, outgoing);
  outgoing.replaced = std::move(secrets.existing);
  sizes.measure(outgoing.replaced);
  return outgoing;
}

Outgoing outgoing_ahead(const Repository& repository, const std::vector<std::string>& tips,
                        const std::vector<Commit>& unpublished,
                        const std::set<std::string>& fresh) {
  Sizes sizes(repository);
  Outgoing outgoing = code_of(repository, {tips}, unpublished, sizes);
  if (!outgoing.bases.empty()) outgoing.target_trees = {outgoing.bases.front()};
  Versions secrets;
  std::vector<Object> messages;
  for (const Commit& commit : unpublished) {
    outgoing.commits.push_back(commit.id);
    if (!fresh.contains(commit.id)) continue;
    messages.push_back({.id = commit.id, .commit = commit.id});
    for (const Change& change : commit.changes) secrets.add(change);
  }
  std::unordered_set<std::string> paths;
  for (const TouchedFile& file : outgoing.files) {
    secrets.add({{}, file.tip});
    if (!paths.insert(file.tip.path).second) continue;
    outgoing.replaced.insert(outgoing.replaced.end(), file.published.begin(), file.published.end());
  }
  outgoing.objects = std::move(secrets.added);
  outgoing.objects.insert(outgoing.objects.end(), messages.begin(), messages.end());
  outgoing.absent = sizes.measure(outgoing.objects);
  return outgoing;
}

}  // namespace gated::git
