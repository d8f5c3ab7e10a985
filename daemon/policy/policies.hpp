#pragma once

#include <array>
#include <functional>
#include <mutex>

#include "policy/floor_settings.hpp"
#include "policy/published.hpp"
#include "policy/settings_reader.hpp"
#include "policy/trust.hpp"
#include "support/lru.hpp"

namespace gated::policy {

// Loads policies, and keeps each for as long as its files, refs and variables stand.
// Safe across threads.
class Policies {
 public:
  Policies(store::Database& database, fs::path user_file, ScannerTables tables,
           fs::path floor_file = system_floor_file)
      : database_(database),
        floor_file_(std::move(floor_file)),
        user_file_(std::move(user_file)),
        tables_(std::move(tables)) {}

  // The policy if it is loaded and current, else null. Costs a few stat calls, and never starts a
  // process or waits for the database. Outside a repository, pass no location.
  PolicyPtr loaded(const std::optional<git::Location>& location, const Environment& caller);
  // Never throws. A push must call this one: it also looks at every file of a large rule folder.
  PolicyPtr load(const std::optional<git::Location>& location, const Environment& caller);

  // With the repository's part taken from one commit, as `gatectl check --base` needs.
  PolicyPtr load_at(const git::Repository& repository, const std::string& commit,
                    const Environment& caller, bool trusts_it = false);

  // The working copy's policy files, and the policy that they would give once approved.
  PolicyPtr preview(const git::Repository& repository, const Environment& caller);

  // What a person has approved, beside a policy's published files.
  Trust trust(const git::Location& location, PolicyFilesPtr published) {
    return {database_, location, std::move(published), tables_};
  }

  const fs::path& user_file() const { return user_file_; }

 private:
  struct Loaded {
    PolicyPtr policy;
    Watch refs;
    Watch files;
    bool failed = false;
  };
  // Adds the repository's layer, and returns the published files.
  using RepositoryReader = std::function<PolicyFilesPtr(SettingsReader&, Loaded&)>;

  PolicyPtr current(const std::string& key, std::size_t most_stats);
  Loaded build(const Environment& caller, const RepositoryReader& read_repository) const;
  std::shared_ptr<const Published> published(const git::Location& location,
                                             const Environment& caller,
                                             const ConfigGlobs& users_globs);

  store::Database& database_;
  const fs::path floor_file_;
  const fs::path user_file_;
  const ScannerTables tables_;
  SharedLru<std::string, std::shared_ptr<const Loaded>> loaded_{256};
  SharedLru<std::string, std::shared_ptr<const Published>> published_{256};
  std::array<std::mutex, 32> loading_;
};

}  // namespace gated::policy
