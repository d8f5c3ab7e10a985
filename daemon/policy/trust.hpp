#pragma once

#include <string>
#include <vector>

#include "git/outgoing.hpp"
#include "policy/entries.hpp"
#include "policy/policy_files.hpp"
#include "policy/shared_waivers.hpp"
#include "store/approvals.hpp"

namespace gated::policy {

// What a person has approved in one repository, seen beside its default branch.
class Trust {
 public:
  struct Chosen {
    PolicyFilesPtr files;
    Approval approval;
  };

  Trust(store::Database& database, const git::Location& location, PolicyFilesPtr published,
        const ScannerTables& tables);

  // The working copy if it is approved, else the published one, else the last approved.
  // Starts no process.
  Chosen in_force(Watch& watch) const;
  Approval approval_of(const PolicyFiles& files) const;

  // `tracked` are paths among which there may be nested ignore files that are new.
  PolicyFiles working_copy(std::vector<std::string> tracked, Watch& watch) const;
  void approve(const PolicyFiles& files);

  // The policy files to which a push gives content that the default branch lacks and that no
  // person has approved. `updates` has the id that each remote ref is to get, by its full name.
  // Starts no process for new commits that touch none.
  std::vector<std::string> unapproved_changes(
      const git::Repository& repository, const PolicyFiles& in_force, const git::Outgoing& outgoing,
      const std::map<std::string, std::string>& updates) const;

 private:
  bool approves(const PolicyFiles& files) const;
  std::vector<Entry> entries_in(const PolicyFiles& files) const;
  std::vector<Entry> last_approved_entries() const;
  std::vector<Entry> unpublished_entries(const PolicyFiles& working) const;
  PolicyFilesPtr with_configs(const PolicyFiles& files, const PolicyFiles& working) const;
  bool is_unapproved(const std::string& path, std::string_view content) const;
  bool is_unapproved_link(const std::string& path, std::string_view target) const;
  bool is_unapproved_removal(const std::string& path) const;
  std::vector<std::string> unapproved_arrivals(const git::Repository& repository,
                                               const std::string& ref,
                                               const std::string& tip) const;
  std::string key_of(const PolicyFiles& files) const;
  std::string removal_key(const std::string& path) const;
  PolicyFiles last_approved() const;

  store::Approvals approvals_;
  SharedWaivers waivers_;
  fs::path worktree_;
  // The content last approved. It stays with the repository, since it may hold secrets, and counts
  // only if the database has its digest.
  fs::path copy_;
  PolicyFilesPtr published_;
  const ScannerTables& tables_;
};

}  // namespace gated::policy
