#pragma once

#include <set>
#include <string>
#include <vector>

#include "guards/hook_context.hpp"
#include "store/database.hpp"

namespace gated::guards {

struct StagedSecret {
  std::string path;
  int line = 0;  // 0 for a key file, which is refused for its name
  std::string rule;
  bool is_new_file = false;
};

// The secrets and key files that `commit` has and none of `parents` do, less those that the policy
// or a waiver excuses.
std::vector<StagedSecret> secrets_added_by(const std::string& commit,
                                           const std::vector<std::string>& parents,
                                           const git::Repository& repository,
                                           const HookContext& context, store::Database& database);

// The findings that a person has waived.
std::set<std::string> waived_ids(store::Database& database, const git::Repository& repository);

}  // namespace gated::guards
