#pragma once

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

// The secrets and key files that `commit` has and neither `parents` nor the remote's default branch
// do, less those that the policy or a waiver excuses.
std::vector<StagedSecret> secrets_added_by(const std::string& commit,
                                           const std::vector<std::string>& parents,
                                           const git::Repository& repository,
                                           const HookContext& context, store::Database& database);

}  // namespace gated::guards
