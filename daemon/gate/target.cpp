#include "gate/target.hpp"

#include <algorithm>
#include <set>

#include "core/log.hpp"
#include "git/remotes.hpp"
#include "store/pushes.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

using Ids = std::set<std::string>;

Ids tracking_ids(const git::Remote& remote) {
  Ids ids;
  for (const auto& ref : remote.tracking) ids.insert(ref.second);
  return ids;
}

// The ids of the latest fetch, by the URL that they came from.
std::map<std::string, Ids> last_fetch(const git::Location& location) {
  std::map<std::string, Ids> fetched;
  std::map<std::string, std::string> remote_urls;
  for (const fs::path& folder : std::set{location.git_dir, location.common_dir}) {
    const std::string lines = read_file(folder / "FETCH_HEAD").value_or("");
    for (const std::string_view line : split(lines, '\n')) {
      const std::size_t of = line.find("' of ");
      if (of == line.npos) continue;
      const auto [remote_url, is_new] = remote_urls.try_emplace(std::string(line.substr(of + 5)));
      if (is_new) remote_url->second = git::normalized_url(remote_url->first, location.root());
      fetched[remote_url->second].emplace(line.substr(0, line.find('\t')));
    }
  }
  return fetched;
}

std::optional<std::string> url_cloned_from(const git::Location& location,
                                           const std::string& remote) {
  constexpr std::string_view label = "\tclone: from ";
  const std::string log =
      read_file(location.common_dir / "logs/refs/remotes" / remote / "HEAD", 8192).value_or("");
  const std::string first = log.substr(0, log.find('\n'));
  const std::size_t at = first.find(label);
  if (at == first.npos) return std::nullopt;
  return git::normalized_url(first.substr(at + label.size()), location.root());
}

// For a remote that is seen for the first time: whether git's own records show an earlier URL.
bool shows_signs_of_a_move(const git::Repository& repository, const git::Remote& remote,
                           const std::vector<git::Remote>& all) {
  const std::map<std::string, Ids> fetched = last_fetch(repository.location());
  if (fetched.contains(remote.remote_url)) return false;
  const Ids tips = tracking_ids(remote);
  for (const auto& entry : fetched) {
    const auto is_there = [&](const git::Remote& other) { return other.remote_url == entry.first; };
    const auto is_tip = [&](const std::string& id) { return tips.contains(id); };
    if (std::ranges::none_of(all, is_there) && std::ranges::any_of(entry.second, is_tip)) {
      return true;
    }
  }
  return url_cloned_from(repository.location(), remote.name).value_or(remote.remote_url) !=
         remote.remote_url;
}

// A repository on this machine can simply be asked.
Ids lacking_in_local_remote(const git::Repository& repository, const git::Remote& remote) {
  Ids ids = tracking_ids(remote);
  if (ids.empty()) return ids;
  Command ask = repository.command({"cat-file", "--batch-check=%(objectname)"},
                                   join({ids.begin(), ids.end()}, "\n") + "\n");
  for (const char* name : {"GIT_WORK_TREE", "GIT_OBJECT_DIRECTORY", "GIT_INDEX_FILE"}) {
    ask.env.unset(name);
  }
  ask.env.set("GIT_DIR", remote.remote_url);
  const std::string present = run(ask).out;
  for (const std::string_view line : split(present, '\n')) ids.erase(std::string(line));
  return ids;
}

// A ref that is newer than the settings got its id from the URL that they now name.
Ids ids_older_than_settings(const git::Repository& repository, const git::Remote& remote) {
  const fs::path& folder = repository.location().common_dir;
  const std::int64_t settings = stamp_of(folder / "config").modified_ns;
  Ids ids = tracking_ids(remote);
  for (const auto& [name, id] : remote.tracking) {
    if (stamp_of(folder / name).modified_ns > settings) ids.erase(id);
  }
  return ids;
}

// The tracking ids that did not come from where the remote now points.
Ids stale_ids(store::Database& database, const git::Repository& repository,
              const git::Remote& remote, const std::vector<git::Remote>& all) {
  std::optional<store::RemoteRecord> known;
  try {
    known = store::load_remote(database, repository.id(), remote.name);
  } catch (const Error& error) {
    log_line("no tracking ref of " + remote.name +
             " is believed, as its history was not read: " + error.what());
    return tracking_ids(remote);
  }
  store::RemoteRecord now{remote.remote_url,
                          known && known->remote_url == remote.remote_url ? known->stale : Ids()};
  const bool changed = !known || known->remote_url != remote.remote_url;
  if (remote.remote_url.starts_with('/')) {
    if (changed || !now.stale.empty()) now.stale = lacking_in_local_remote(repository, remote);
  } else if (changed && (known || shows_signs_of_a_move(repository, remote, all))) {
    now.stale = ids_older_than_settings(repository, remote);
  }
  if (!now.stale.empty() && !remote.remote_url.starts_with('/')) {
    const Ids confirmed = last_fetch(repository.location())[remote.remote_url];
    const Ids current = tracking_ids(remote);
    std::erase_if(now.stale, [&](const std::string& id) {
      return confirmed.contains(id) || !current.contains(id);
    });
  }
  log_and_continue("a remote's history was not saved", [&] {
    if (now != known) store::save_remote(database, repository.id(), remote.name, now);
  });
  return std::move(now.stale);
}

bool is_default_branch(const git::Refs& refs, const std::string& remote,
                       const std::string& tracking) {
  const std::string folder = "refs/remotes/" + remote + "/";
  const auto head = refs.symbolic.find(folder + "HEAD");
  if (head != refs.symbolic.end()) return head->second == tracking;
  return tracking == folder + "main" || tracking == folder + "master";
}

// Git's hook knows better than the tracking refs. A target that lacks the default branch is another
// repository than the one that they describe.
void correct_by_report(git::Remote& remote, const command::Push& push, const Ids& present) {
  constexpr std::string_view heads = "refs/heads/";
  for (const auto& [name, id] : push.reported) {
    if (!name.starts_with(heads) || (!id.empty() && !present.contains(id))) continue;
    const std::string tracking = "refs/remotes/" + remote.name + "/" + name.substr(heads.size());
    if (remote.tracking.erase(tracking) > 0 && id.empty() &&
        is_default_branch(push.repository.refs(), remote.name, tracking)) {
      remote.tracking.clear();
    }
  }
}

Ids reported_and_present(const command::Push& push, const std::vector<git::Remote>& remotes) {
  Ids known;
  for (const git::Remote& remote : remotes) known.merge(tracking_ids(remote));
  Ids present;
  std::vector<std::string> doubtful;
  for (const auto& ref : push.reported) {
    if (known.contains(ref.second)) {
      present.insert(ref.second);
    } else if (!ref.second.empty()) {
      doubtful.push_back(ref.second);
    }
  }
  for (const git::ObjectHeader& header : git::read_headers(push.repository, doubtful)) {
    if (!header.type.empty()) present.insert(header.id);
  }
  return present;
}

}  // namespace

git::Range range_of(store::Database& database, const command::Push& push) {
  const std::vector<git::Remote> remotes = git::list_remotes(push.repository);
  const Ids reported = reported_and_present(push, remotes);
  Ids target_has = reported;
  Ids remotes_have;
  std::string target_default;
  for (git::Remote remote : remotes) {
    const Ids stale = stale_ids(database, push.repository, remote, remotes);
    const bool is_target = std::ranges::all_of(
        push.remote_urls,
        [&](const std::string& remote_url) { return remote_url == remote.remote_url; });
    remotes_have.merge(tracking_ids(remote));
    if (is_target) correct_by_report(remote, push, reported);
    if (!is_target && (remote.name != "upstream" || push.target == "upstream")) continue;
    for (const auto& ref : remote.tracking) {
      if (stale.contains(ref.second)) continue;
      target_has.insert(ref.second);
      if (is_target && is_default_branch(push.repository.refs(), remote.name, ref.first))
        target_default = ref.second;
    }
  }
  Ids tips;
  for (const git::Update& update : push.updates) tips.insert(update.id);
  return {{tips.begin(), tips.end()},
          {target_has.begin(), target_has.end()},
          {remotes_have.begin(), remotes_have.end()},
          target_default,
          push.folder};
}

void note_remotes(store::Database& database, const git::Repository& repository) {
  const std::vector<git::Remote> remotes = git::list_remotes(repository);
  for (const git::Remote& remote : remotes) stale_ids(database, repository, remote, remotes);
}

}  // namespace gated::gate
