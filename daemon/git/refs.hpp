#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated::git {

struct Refs {
  std::map<std::string, std::string> ids;       // by full name
  std::map<std::string, std::string> symbolic;  // such as refs/remotes/origin/HEAD, to its target
  std::string head;    // the commit checked out; empty before the first commit
  std::string branch;  // the short name; empty when detached

  std::optional<std::string> id_of(const std::string& full_name) const;
  // The refs whose full names start with `prefix`.
  std::map<std::string, std::string> under(std::string_view prefix) const;
  // The full names that a short one may stand for, in git's order.
  std::vector<std::string> expansions(const std::string& name) const;
};

}  // namespace gated::git
