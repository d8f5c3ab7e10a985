#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "git/outgoing.hpp"
#include "policy/document.hpp"
#include "policy/policy_files.hpp"
#include "policy/settings.hpp"
#include "store/database.hpp"
#include "support/glob.hpp"

namespace gated::policy {

// The settings in force for one repository and caller. Immutable.
struct Policy {
  Settings settings;
  // Set if a file or variable is invalid, naming the place and the choices. A push is then
  // inconclusive; other work goes on under the layers that could be read.
  std::optional<std::string> error;
  // Entries that are left out until a person approves them, in words.
  std::vector<std::string> withheld;
  std::vector<Value> values;  // each setting, by dotted key, with its source
  PolicyFilesPtr in_force = std::make_shared<PolicyFiles>();  // the repository's part
  PolicyFilesPtr published = in_force;                        // what the default branch has
  bool trusted = false;  // whether a person approved the repository's part
  PathPatterns ignored;  // by `push.ignore`
  // What the scanners' ignore files list, by scanner.
  std::map<std::string, PathPatterns> ignored_paths;
  std::map<std::string, std::string> ignored_secrets;

  // Whether `push.ignore`, or a scanner's ignore file, takes a path away from that scanner.
  bool exempts(const std::string& scanner, std::string_view path) const;
  // Whether an ignore file lists a secret finding that was seen in `commit`.
  bool lists_as_ignored(const Finding& finding, std::string_view commit) const;
  // Whether a finding's severity and confidence reach the threshold.
  bool is_severe(const Finding& finding) const;
  // Where to write the audit log now. Nothing if it is off, or if a link that the repository
  // holds would lead the write elsewhere.
  std::optional<fs::path> log_file(const fs::path& root) const;
};
using PolicyPtr = std::shared_ptr<const Policy>;

// Loads policies, and keeps each for as long as its files, refs and variables stand.
// Safe across threads.
class Policies {
 public:
  Policies(store::Database& database, fs::path user_file, ScannerTables tables);
  ~Policies();

  // The policy if it is loaded and current, else null. Costs a few stat calls, and never starts a
  // process or waits for the database. Outside a repository, pass no location.
  PolicyPtr loaded(const std::optional<git::Location>& location, const Environment& caller);
  // Never throws. A push must call this one: it also looks at every file of a large rule folder.
  PolicyPtr load(const std::optional<git::Location>& location, const Environment& caller);

  // With the repository's part taken from one commit, as `gatectl check --base` needs.
  PolicyPtr load_at(const git::Repository& repository, const std::string& commit,
                    const Environment& caller);

  // The policy files to which a push gives content that the default branch lacks and that no
  // person has approved. `updates` has the id that each remote ref is to get, by its full name.
  // Starts no process for new commits that touch none.
  std::vector<std::string> unapproved_changes(const git::Repository& repository,
                                              const Policy& policy, const git::Outgoing& outgoing,
                                              const std::map<std::string, std::string>& updates);

  const fs::path& user_file() const;

  // The working copy's policy files, and the policy that they would give once approved.
  PolicyPtr preview(const git::Repository& repository, const Environment& caller);
  // Approves the files of a preview, which must have no error.
  void approve(const git::Repository& repository, const Policy& preview);

 private:
  class Core;
  std::unique_ptr<Core> core_;
};

}  // namespace gated::policy
