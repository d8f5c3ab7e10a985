#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/database.hpp"

namespace gated::store {

// The digests of the policies that a person approved for one repository.
class Approvals {
 public:
  Approvals(Database& database, std::string repo) : database_(database), repo_(std::move(repo)) {}

  void add(const std::string& digest,
           const std::multimap<std::string, std::string>& digests_by_path);
  void revoke(const std::string& digest);
  bool has(const std::string& digest) const;
  bool has_file(const std::string& path, const std::string& digest) const;
  // Of each version of a file, and of its entries.
  std::vector<std::string> digests(const std::string& path) const;
  std::vector<std::string> paths() const;

 private:
  Database& database_;
  std::string repo_;
};

}  // namespace gated::store
