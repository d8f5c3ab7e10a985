#include "policy/policies.hpp"

#include "support/text.hpp"

namespace gated::policy {
namespace {

// Enough for the floors, the settings, the ignore files and a handful of rule files.
constexpr std::size_t most_stats_per_call = 26;

constexpr std::string_view way_to_mend =
    ". Mend it in the working copy, and have a person run `gatectl trust`";

std::string place_key(const std::optional<git::Location>& location) {
  return location ? location->git_dir.native() + '\0' + location->worktree.native() + '\0' : "";
}

std::vector<std::string> listed_paths(const git::Repository& repository,
                                      const std::vector<std::string>& ask) {
  const std::string listing = repository.git(ask);
  const std::vector<std::string_view> paths = split(listing, '\0');
  return {paths.begin(), paths.end()};
}

}  // namespace

PolicyPtr Policies::loaded(const std::optional<git::Location>& location,
                           const Environment& caller) {
  return current(place_key(location) + settings_in(caller), most_stats_per_call);
}

PolicyPtr Policies::load(const std::optional<git::Location>& location, const Environment& caller) {
  const std::string place = place_key(location);
  const std::string key = place + settings_in(caller);
  // Callers that come together wait for one load instead of each starting git.
  const std::lock_guard lock(loading_[std::hash<std::string>()(place) % loading_.size()]);
  if (PolicyPtr policy = current(key, std::numeric_limits<std::size_t>::max())) return policy;

  const auto read = [&](SettingsReader& reader, Loaded& entry) {
    if (!location) return std::make_shared<const PolicyFiles>();
    const auto known = published(*location, caller, reader.users_globs());
    entry.refs = known->watch;
    const auto chosen = trust(*location, known->files).in_force(entry.files);
    reader.read_repository(chosen.files, location->root(), chosen.approval, way_to_mend);
    SharedWaivers waivers(database_, *location, known->files);
    reader.read_waivers(
        [&](bool unpublished) { return waivers.in_force(unpublished, entry.files); }, way_to_mend);
    return known->files;
  };
  const auto entry = std::make_shared<const Loaded>(build(caller, read));
  loaded_.put(key, entry->failed ? nullptr : entry);
  return entry->policy;
}

PolicyPtr Policies::load_at(const git::Repository& repository, const std::string& commit,
                            const Environment& caller, bool trusts_it) {
  const auto read = [&](SettingsReader& reader, Loaded&) {
    auto files = std::make_shared<const PolicyFiles>(
        read_policy_files(repository, commit, commit.substr(0, 12), tables_, reader.users_globs()));
    const git::Location& location = repository.location();
    reader.read_repository(
        files, location.root(),
        trusts_it ? Approval{.whole = true} : trust(location, files).approval_of(*files));
    reader.read_waivers([&](bool) { return waivers_among(*files); });
    return files;
  };
  return build(caller, read).policy;
}

PolicyPtr Policies::preview(const git::Repository& repository, const Environment& caller) {
  const auto read = [&](SettingsReader& reader, Loaded& entry) {
    const git::Location& location = repository.location();
    PolicyFilesPtr files = published(location, caller, reader.users_globs())->files;
    std::vector<std::string> ask = {"ls-files", "-z", settings_file};
    for (const ScannerTable& table : tables_) {
      if (!table.ignore_file.name.empty()) ask.push_back("*/" + table.ignore_file.name);
    }
    std::vector<std::string> paths = listed_paths(repository, ask);
    PolicyFiles working = trust(location, files).working_copy(paths, entry.files);
    // Only the settings tell which config files to look for.
    if (!working.config_patterns.empty()) {
      for (std::string& path : listed_paths(
               repository, {"ls-files", "-z", "--cached", "--others", "--exclude-standard"})) {
        if (working.is_config(path)) paths.push_back(std::move(path));
      }
      working = trust(location, files).working_copy(paths, entry.files);
    }
    reader.read_repository(std::make_shared<PolicyFiles>(working), location.root(),
                           {.whole = true});
    reader.read_waivers([&](bool) { return waivers_among(working); });
    return files;
  };
  return build(caller, read).policy;
}

PolicyPtr Policies::current(const std::string& key, std::size_t most_stats) {
  const auto entry = loaded_.get(key).value_or(nullptr);
  const bool stands = entry && entry->refs.unchanged() && entry->files.unchanged(most_stats);
  return stands ? entry->policy : nullptr;
}

Policies::Loaded Policies::build(const Environment& caller,
                                 const RepositoryReader& read_repository) const {
  Loaded entry;
  SettingsReader reader(tables_, caller, entry.files);
  PolicyFilesPtr published_files;
  try {
    reader.read_floors(floor_file_);
    reader.read_user_file(user_file_);
    published_files = read_repository(reader, entry);
  } catch (const std::exception& error) {
    entry.failed = true;
    reader.report(std::string("cannot read the repository's policy: ") + error.what());
  }
  auto policy = std::make_shared<Policy>(reader.finish());
  if (published_files) policy->published = published_files;
  entry.policy = policy;
  return entry;
}

std::shared_ptr<const Published> Policies::published(const git::Location& location,
                                                     const Environment& caller,
                                                     const ConfigGlobs& users_globs) {
  const std::string key = place_key(location);
  auto known = published_.get(key).value_or(nullptr);
  if (known && known->files->users_globs != users_globs) known = nullptr;
  if (known && known->watch.unchanged()) return known;
  known = std::make_shared<Published>(
      find_published(location, caller, known.get(), tables_, users_globs));
  published_.put(key, known);
  return known;
}

}  // namespace gated::policy
