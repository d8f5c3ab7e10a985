#pragma once

#include <functional>

#include "policy/policy_files.hpp"
#include "policy/waiver_file.hpp"
#include "store/approvals.hpp"

namespace gated::policy {

// Throws as parse_waivers does.
std::vector<SharedWaiver> waivers_among(const PolicyFiles& files);

// A repository's shared waivers. Each counts once it is published, or on this machine once a
// person has approved it. An approval ends when its waiver is published or withdrawn. To remove one
// needs no approval, since that only tightens.
class SharedWaivers {
 public:
  SharedWaivers(store::Database& database, const git::Location& location, PolicyFilesPtr published)
      : approvals_(database, location.common_dir.string()),
        worktree_(location.worktree),
        published_(std::move(published)) {}

  // Expired ones too. Throws Error `bad_settings` if the published file has a mistake, unless the
  // working copy has an approved repair, which must be pushed.
  std::vector<SharedWaiver> in_force(bool counts_unpublished, Watch& watch);

  // Whether this version of the file is sound, and holds only published and approved waivers.
  bool approves(std::string_view text) const;
  void approve(std::string_view text);

  // These edit the working copy's file. `share` approves that one waiver, and `withdraw` says
  // whether it was there.
  void share(const SharedWaiver& waiver);
  bool withdraw(const store::Waiver& waiver);

 private:
  std::vector<SharedWaiver> published();
  bool edit(const std::function<std::string(std::string_view)>& change);

  store::Approvals approvals_;
  fs::path worktree_;
  PolicyFilesPtr published_;
};

}  // namespace gated::policy
