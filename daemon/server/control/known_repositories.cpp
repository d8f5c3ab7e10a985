#include "server/control/known_repositories.hpp"

#include <algorithm>
#include <map>

#include "core/log.hpp"
#include "findings/survey.hpp"
#include "secrets/redact.hpp"

namespace gated::server {
namespace {

// "c", "b/c" and "a/b/c" of "/a/b/c".
std::vector<std::string_view> endings_of(std::string_view path) {
  std::vector<std::string_view> endings;
  for (std::size_t at = path.size(); at-- > 1;) {
    if (path[at - 1] == '/') endings.push_back(path.substr(at));
  }
  return endings;
}

void name_apart(std::vector<KnownRepository>& repositories) {
  std::map<std::string_view, int> uses;
  for (const KnownRepository& one : repositories) {
    for (const std::string_view ending : endings_of(one.path)) ++uses[ending];
  }
  for (KnownRepository& one : repositories) {
    const std::vector<std::string_view> endings = endings_of(one.path);
    const auto own = std::ranges::find_if(endings, [&](auto ending) { return uses[ending] == 1; });
    one.name = own == endings.end() ? std::string_view(one.path) : *own;
  }
}

KnownRepository read_repository(const ControlCall& call, const std::string& id,
                                std::optional<git::Repository> opened) {
  const fs::path git_dir(id);
  KnownRepository known{.id = id,
                        .root = git_dir.filename() == ".git" ? git_dir.parent_path() : git_dir};
  if (!opened) {
    try {
      opened = git::Repository::open(known.root, call.environment);
      // What is left of its folder may lie in another repository.
      if (opened && opened->id() != id) opened.reset();
      if (!opened) known.state = KnownRepository::State::gone;
    } catch (const std::exception& error) {
      log_line(std::string("a repository was not opened: ") + error.what());
      known.state = KnownRepository::State::unreadable;
    }
  }
  if (opened) known.root = opened->location().root();
  known.path = redact(known.root.string());
  findings::StoredFindings stored = call.stored_findings(id, opened);
  known.findings =
      findings::listed_findings(stored, store::Findings(call.engine.database, id).surveyed());
  known.waivers = std::move(stored.waivers);
  known.local_waivers = stored.local_waivers;
  return known;
}

}  // namespace

std::vector<KnownRepository> read_repositories(const ControlCall& call, bool everywhere) {
  std::map<std::string, store::Activity> known = store::known_repositories(call.engine.database);
  std::vector<KnownRepository> repositories;
  if (everywhere) {
    for (const auto& entry : known) repositories.push_back(read_repository(call, entry.first, {}));
  } else {
    const git::Repository here = call.repository();
    repositories.push_back(read_repository(call, here.id(), here));
  }
  for (KnownRepository& repository : repositories) repository.activity = known[repository.id];
  name_apart(repositories);
  return repositories;
}

json::object repository_json(const KnownRepository& repository) {
  constexpr std::string_view states[] = {"present", "gone", "unreadable"};
  const store::Activity& activity = repository.activity;
  json::object object{{"path", repository.path},
                      {"name", repository.name},
                      {"state", states[static_cast<int>(repository.state)]},
                      {"pushes", activity.pushes},
                      {"last_push", nullptr},
                      {"survey", nullptr}};
  if (activity.pushes > 0) {
    object["last_push"] =
        json::object{{"at", format_time(activity.pushed_at)}, {"outcome", activity.push_outcome}};
  }
  if (activity.surveyed_at != 0) {
    object["survey"] = json::object{{"at", format_time(activity.surveyed_at)},
                                    {"commit", activity.surveyed_commit}};
  }
  return object;
}

}  // namespace gated::server
