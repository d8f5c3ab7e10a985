#pragma once

#include <optional>
#include <string>
#include <vector>

#include "git/repository.hpp"
#include "shell/script.hpp"

// What a user's own command names stand for. Each gives nothing for a name that is no alias.
namespace gated::command {

// `alias.NAME` in any case or, since git 2.54, `alias.NAME.command` with the name as it is.
bool defines_git_alias(std::string_view key, const std::string& name);

// Where the repository is unknown or yet to be made, the user's own aliases still apply.
std::optional<std::string> git_alias(const std::string& name,
                                     const std::optional<git::Repository>& repository,
                                     const fs::path& cwd, const Environment& caller);

std::vector<shell::Word> jj_alias(const std::string& name, const fs::path& folder,
                                  const Environment& caller);
std::vector<shell::Word> graphite_alias(const std::string& name, const Environment& caller);

}  // namespace gated::command
