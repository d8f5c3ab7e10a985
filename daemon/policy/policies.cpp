#include <array>
#include <mutex>

#include "policy/policy.hpp"
#include "policy/published.hpp"
#include "policy/settings_reader.hpp"
#include "policy/trust.hpp"
#include "support/lru.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

constexpr std::size_t most_cached = 256;
// Enough for the settings, the ignore files and a handful of rule files.
constexpr std::size_t most_stats_per_call = 24;

struct Loaded {
  PolicyPtr policy;
  Watch refs;
  Watch files;
};

std::string place_key(const std::optional<git::Location>& location) {
  return location ? location->git_dir.native() + '\0' + location->worktree.native() + '\0' : "";
}

}  // namespace

class Policies::Core {
 public:
  Core(store::Database& store, fs::path file, ScannerTables scanners)
      : database(store), user_file(std::move(file)), tables(std::move(scanners)) {}

  PolicyPtr current(const std::string& key, std::size_t most_stats) {
    const auto entry = loaded_.get(key).value_or(nullptr);
    const bool stands = entry && entry->refs.unchanged() && entry->files.unchanged(most_stats);
    return stands ? entry->policy : nullptr;
  }

  PolicyPtr load(const std::optional<git::Location>& location, const Environment& caller) {
    const std::string place = place_key(location);
    const std::string key = place + settings_in(caller);
    // Callers that come together wait for one load instead of each starting git.
    const std::lock_guard lock(loading_[std::hash<std::string>()(place) % loading_.size()]);
    if (PolicyPtr policy = current(key, std::numeric_limits<std::size_t>::max())) return policy;

    auto entry = std::make_shared<Loaded>();
    bool failed = false;
    entry->policy = build(caller, entry->files, failed, [&](SettingsReader& reader) {
      if (!location) return std::make_shared<const PolicyFiles>();
      const auto known = published(*location, caller);
      entry->refs = known->watch;

      const auto chosen = Trust(database, *location, known->files, tables).in_force(entry->files);
      reader.read_repository(
          chosen.files, location->root(), chosen.trusted,
          ". Mend it in the working copy, and have a person run `gatectl trust`");
      return known->files;
    });
    loaded_.put(key, failed ? nullptr : entry);
    return entry->policy;
  }

  // `read_repository` adds the repository's layer and returns the published files.
  PolicyPtr build(const Environment& caller, Watch& watch, bool& failed,
                  const std::function<PolicyFilesPtr(SettingsReader&)>& read_repository) const {
    SettingsReader reader(tables, caller, watch);
    PolicyFilesPtr published_files;
    try {
      reader.read_user_file(user_file);
      published_files = read_repository(reader);
    } catch (const std::exception& error) {
      failed = true;
      reader.report(std::string("cannot read the repository's policy: ") + error.what());
    }
    auto policy = std::make_shared<Policy>(reader.finish());
    if (published_files) policy->published = published_files;
    return policy;
  }

  std::shared_ptr<const Published> published(const git::Location& location,
                                             const Environment& caller) {
    const std::string key = place_key(location);
    auto known = published_.get(key).value_or(nullptr);
    if (known && known->watch.unchanged()) return known;
    known = std::make_shared<Published>(find_published(location, caller, known.get(), tables));
    published_.put(key, known);
    return known;
  }

  store::Database& database;
  const fs::path user_file;
  const ScannerTables tables;

 private:
  SharedLru<std::string, std::shared_ptr<const Loaded>> loaded_{most_cached};
  SharedLru<std::string, std::shared_ptr<const Published>> published_{most_cached};
  std::array<std::mutex, 32> loading_;
};

Policies::Policies(store::Database& database, fs::path user_file, ScannerTables tables)
    : core_(std::make_unique<Core>(database, std::move(user_file), std::move(tables))) {}

Policies::~Policies() = default;

PolicyPtr Policies::loaded(const std::optional<git::Location>& location,
                           const Environment& caller) {
  return core_->current(place_key(location) + settings_in(caller), most_stats_per_call);
}

PolicyPtr Policies::load(const std::optional<git::Location>& location, const Environment& caller) {
  return core_->load(location, caller);
}

PolicyPtr Policies::load_at(const git::Repository& repository, const std::string& commit,
                            const Environment& caller) {
  Watch unused;
  bool failed = false;
  return core_->build(caller, unused, failed, [&](SettingsReader& reader) {
    auto files = std::make_shared<const PolicyFiles>(
        read_policy_files(repository, commit, commit.substr(0, 12), core_->tables));
    const Trust trust(core_->database, repository.location(), files, core_->tables);
    reader.read_repository(files, repository.location().root(), trust.approves(*files));
    return files;
  });
}

std::vector<std::string> Policies::unapproved_changes(
    const git::Repository& repository, const Policy& policy, const git::Outgoing& outgoing,
    const std::map<std::string, std::string>& updates) {
  return Trust(core_->database, repository.location(), policy.published, core_->tables)
      .unapproved_changes(repository, *policy.in_force, outgoing, updates);
}

const fs::path& Policies::user_file() const {
  return core_->user_file;
}

PolicyPtr Policies::preview(const git::Repository& repository, const Environment& caller) {
  Watch unused;
  bool failed = false;
  return core_->build(caller, unused, failed, [&](SettingsReader& reader) {
    const git::Location& location = repository.location();
    PolicyFilesPtr published = core_->published(location, caller)->files;
    std::vector<std::string> ask = {"ls-files", "-z", settings_file};
    for (const ScannerTable& table : core_->tables) {
      if (!table.ignore_file.name.empty()) ask.push_back("*/" + table.ignore_file.name);
    }
    const std::string listing = repository.git(ask);
    const std::vector<std::string_view> tracked = split(listing, '\0');
    const Trust trust(core_->database, location, published, core_->tables);
    reader.read_repository(
        std::make_shared<PolicyFiles>(trust.working_copy({tracked.begin(), tracked.end()}, unused)),
        location.root(), true);
    return published;
  });
}

void Policies::approve(const git::Repository& repository, const Policy& preview) {
  Trust(core_->database, repository.location(), preview.published, core_->tables)
      .approve(*preview.in_force);
}

}  // namespace gated::policy
