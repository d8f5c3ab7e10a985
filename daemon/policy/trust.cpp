#include "policy/trust.hpp"

#include <algorithm>
#include <set>

#include "git/history.hpp"
#include "policy/document.hpp"
#include "policy/sarif_settings.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

std::string pushed_content(const git::Repository& repository, const git::Object& file) {
  return plain_text(git::read_object(repository, file.id, policy_file_limit + 1));
}

bool ends_as_it_began(const git::TouchedFile& file) {
  return !file.published.empty() &&
         std::ranges::all_of(file.published, [&](const git::Object& old) {
           return old.id == file.tip.id && old.path == file.tip.path;
         });
}

// Those of the paths that are links at a pushed tip.
std::vector<git::Object> pushed_links(const git::Repository& repository,
                                      const git::Outgoing& outgoing,
                                      const std::map<std::string, std::string>& updates,
                                      const std::vector<std::string>& paths) {
  if (paths.empty() || outgoing.commits.empty()) return {};
  std::set<std::string> tips = {outgoing.commits.back()};
  for (const auto& [ref, tip] : updates) tips.insert(tip);
  std::vector<git::Object> links;
  for (const std::string& tip : tips) {
    for (git::Object& file : git::list_files(repository, tip, paths)) {
      if (file.mode == git::link_mode) links.push_back(std::move(file));
    }
  }
  return links;
}

std::vector<PathPatterns> config_patterns_in(std::string_view settings) {
  const ConfigGlobs globs = config_globs_in(settings);
  return {globs.begin(), globs.end()};
}

std::string link_key(std::string_view target) {
  return digest_of({"link", target});
}

bool is_scanners_config(const ScannerTables& tables, const std::string& path) {
  const ScannerTable* owner = owner_of_ignore_file(tables, path);
  return owner != nullptr && owner->ignore_file.lists == IgnoreFile::Lists::config;
}

// Less what is approved apart: the waivers, the config files that only the user's own entries
// name, and a scanner's, of which release 1.0.0 knew nothing when it took its digests.
PolicyFiles repository_part(PolicyFiles files, const ScannerTables& tables) {
  const PolicyFiles named{.rule_paths = files.rule_paths,
                          .config_patterns = config_patterns_in(files.content_of(settings_file))};
  std::erase_if(files.contents, [&](const auto& file) {
    return is_scanners_config(tables, file.first) ||
           (files.is_config(file.first) && !named.covers(file.first, tables));
  });
  files.contents.erase(waivers_file);
  return files;
}

}  // namespace

Trust::Trust(store::Database& database, const git::Location& location, PolicyFilesPtr published,
             const ScannerTables& tables)
    : approvals_(database, location.common_dir.string()),
      waivers_(database, location, published),
      worktree_(location.worktree),
      copy_(location.common_dir / "gated-approved-policy.json"),
      published_(std::move(published)),
      tables_(tables) {}

Trust::Chosen Trust::in_force(Watch& watch) const {
  watch.add(copy_);
  if (!stamp_of(copy_).exists()) return {published_};
  const PolicyFiles working = working_copy({}, watch);
  const Approval whole{.whole = true, .was_ever_given = true};
  if (!worktree_.empty() && approves(working)) return {with_configs(working, working), whole};
  if (!published_->contents.contains(settings_file) && !published_->problem) {
    const PolicyFiles last = last_approved();
    const bool says_more = last.contents.contains(settings_file) ||
                           repository_part(*published_, tables_).contents.empty();
    if (says_more && approves(last)) return {with_configs(last, working), whole};
  }
  Approval approval = approval_of(*published_);
  approval.unpublished = unpublished_entries(working);
  if (!approval.unpublished.empty())
    approval.unpublished_files = std::make_shared<PolicyFiles>(last_approved());
  return {published_, std::move(approval)};
}

Approval Trust::approval_of(const PolicyFiles& files) const {
  if (!stamp_of(copy_).exists()) return {};
  Approval approval{.whole = approves(files), .was_ever_given = true};
  if (approval.whole) return approval;
  for (std::string& digest : approvals_.digests(settings_file))
    approval.digests.insert(std::move(digest));
  // Release 1.0.0 stored no digests of entries, but it kept the copy.
  for (Entry& entry : last_approved_entries()) approval.digests.insert(std::move(entry.digest));
  return approval;
}

// Settings that do not parse have no entries.
std::vector<Entry> Trust::entries_in(const PolicyFiles& files) const {
  try {
    return entries_of(files, tables_);
  } catch (const Error&) {
    return {};
  }
}

std::vector<Entry> Trust::last_approved_entries() const {
  const PolicyFiles last = last_approved();
  return approves(last) ? entries_in(last) : std::vector<Entry>();
}

// What publishing alone could not put in force outlasts an edit beside it. The rest goes back to
// what is published, as it would with no approval.
std::vector<Entry> Trust::unpublished_entries(const PolicyFiles& working) const {
  std::set<std::string> waiting;
  for (Entry& entry : entries_in(working)) waiting.insert(std::move(entry.digest));
  for (const Entry& entry : entries_in(*published_)) waiting.erase(entry.digest);
  if (waiting.empty()) return {};
  std::vector<Entry> entries = last_approved_entries();
  std::erase_if(entries, [&](const Entry& entry) {
    return !entry.may_need_trust || !waiting.contains(entry.digest);
  });
  return entries;
}

bool Trust::approves(const PolicyFiles& files) const {
  return stamp_of(copy_).exists() && approvals_.has(key_of(repository_part(files, tables_)));
}

// Each config file that is approved apart is the working copy's if that is approved, and else the
// published one.
PolicyFilesPtr Trust::with_configs(const PolicyFiles& files, const PolicyFiles& working) const {
  auto whole = std::make_shared<PolicyFiles>(repository_part(files, tables_));
  const PolicyFiles own = *whole;
  const PolicyFiles users = no_policy_files(published_->users_globs);
  const auto is_apart = [&](const std::string& path) {
    return (users.is_config(path) || is_scanners_config(tables_, path)) &&
           !own.contents.contains(path);
  };
  for (const auto& [path, content] : published_->contents) {
    if (is_apart(path) && (working.contents.contains(path) || is_unapproved_removal(path)))
      whole->contents[path] = content;
  }
  for (const auto& [path, content] : working.contents) {
    if (is_apart(path) && !is_unapproved(path, content)) whole->contents[path] = content;
  }
  return whole;
}

PolicyFiles Trust::working_copy(std::vector<std::string> tracked, Watch& watch) const {
  if (worktree_.empty()) return {};
  for (std::string& path : approvals_.paths()) tracked.push_back(std::move(path));
  for (const auto& [path, content] : published_->contents) tracked.push_back(path);
  std::ranges::sort(tracked);
  tracked.erase(std::unique(tracked.begin(), tracked.end()), tracked.end());
  WorkingTree tree(worktree_, watch);
  PolicyFiles files = read_policy_files(tree, tracked, tables_, published_->users_globs);
  files.origin = PolicyFiles::Origin::working_copy;
  return files;
}

void Trust::approve(const PolicyFiles& files) {
  std::multimap<std::string, std::string> digests;
  for (const auto& [path, content] : files.contents) digests.emplace(path, sha256(content));
  for (const auto& [path, target] : files.links) digests.emplace(path, link_key(target));
  for (const auto& [path, content] : published_->contents) {
    if (!files.contents.contains(path)) digests.emplace(path, removal_key(path));
  }
  waivers_.approve(files.content_of(waivers_file));
  const PolicyFiles part = repository_part(files, tables_);
  for (const Entry& entry : entries_in(part)) digests.emplace(settings_file, entry.digest);
  // The copy that is about to go may be the only record of these.
  for (const Entry& entry : last_approved_entries()) digests.emplace(settings_file, entry.digest);
  approvals_.add(key_of(part), digests);
  json::object contents;
  for (const auto& [path, content] : part.contents) contents[path] = content;
  replace_file(copy_, to_json(contents), 0600);
}

std::vector<std::string> Trust::unapproved_changes(
    const git::Repository& repository, const PolicyFiles& in_force, const git::Outgoing& outgoing,
    const std::map<std::string, std::string>& updates) const {
  std::set<std::string> changed;
  const auto is_policy = [&](const std::string& path) {
    return published_->covers(path, tables_) || in_force.covers(path, tables_);
  };
  for (const git::TouchedFile& file : outgoing.files) {
    const std::string& path = file.tip.path;
    if (!is_policy(path) || ends_as_it_began(file)) continue;
    if (is_unapproved(path, pushed_content(repository, file.tip))) changed.insert(path);
  }
  std::vector<std::string> gone;
  std::copy_if(outgoing.deleted.begin(), outgoing.deleted.end(), std::back_inserter(gone),
               is_policy);
  for (const git::Object& link : pushed_links(repository, outgoing, updates, gone)) {
    std::erase(gone, link.path);
    if (is_unapproved_link(link.path, pushed_content(repository, link))) changed.insert(link.path);
  }
  for (const std::string& path : gone) {
    if (is_unapproved_removal(path)) changed.insert(path);
  }
  // What builds on the default branch alone brings nothing that was not seen above.
  const bool is_all_new = updates.size() == 1 && outgoing.bases == std::vector{published_->commit};
  for (const auto& [ref, tip] : updates) {
    if (is_all_new || tip == published_->commit) continue;
    for (std::string& path : unapproved_arrivals(repository, ref, tip))
      changed.insert(std::move(path));
  }
  return {changed.begin(), changed.end()};
}

bool Trust::is_unapproved(const std::string& path, std::string_view content) const {
  // An empty file is not an absent one: a tool takes it in place of the config file that it had.
  const auto before = published_->contents.find(path);
  return (before == published_->contents.end() || before->second != content) &&
         !(path == waivers_file ? waivers_.approves(content)
                                : approvals_.has_file(path, sha256(content)));
}

bool Trust::is_unapproved_link(const std::string& path, std::string_view target) const {
  const auto before = published_->links.find(path);
  return (before == published_->links.end() || before->second != target) &&
         !approvals_.has_file(path, link_key(target));
}

bool Trust::is_unapproved_removal(const std::string& path) const {
  return published_->contents.contains(path) && !approvals_.has_file(path, removal_key(path));
}

// The default branch can also get another policy from commits that the remote has on other
// branches, from a merge that keeps an older side, or from a forced push.
std::vector<std::string> Trust::unapproved_arrivals(const git::Repository& repository,
                                                    const std::string& ref,
                                                    const std::string& tip) const {
  const std::string& name = published_->revision;
  if (!contains(name, "/") || ref != "refs/heads" + name.substr(name.find('/'))) {
    return {};
  }
  const PolicyFiles arriving =
      read_policy_files(repository, tip, ref, tables_, published_->users_globs);
  std::vector<std::string> paths;
  for (const auto& [path, content] : arriving.contents) {
    if (is_unapproved(path, content)) paths.push_back(path);
  }
  for (const auto& [path, content] : published_->contents) {
    if (!arriving.contents.contains(path) && is_unapproved_removal(path)) paths.push_back(path);
  }
  return paths;
}

// To approve of having no settings is to waive those published now, not any that come later.
std::string Trust::key_of(const PolicyFiles& files) const {
  if (files.contents.contains(settings_file)) return files.digest();
  return digest_of({files.digest(), published_->content_of(settings_file)});
}

std::string Trust::removal_key(const std::string& path) const {
  return digest_of({"removed", published_->content_of(path)});
}

PolicyFiles Trust::last_approved() const {
  PolicyFiles files{PolicyFiles::Origin::last_approved};
  const auto kept = parse_json(read_file(copy_).value_or(""));
  if (!kept || !kept->is_object()) return files;
  for (const auto& file : kept->get_object()) {
    files.contents[std::string(file.key())] = text_at(file.value(), "");
  }
  files.config_patterns = config_patterns_in(files.content_of(settings_file));
  return files;
}

}  // namespace gated::policy
