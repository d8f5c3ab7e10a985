#pragma once

#include <string>
#include <vector>

#include "server/control/control.hpp"
#include "store/repositories.hpp"

// The repositories that a list or a report covers.
namespace gated::server {

struct KnownRepository {
  enum class State { present, gone, unreadable };

  std::string id;
  fs::path root;
  std::string path;  // the root, redacted
  std::string name;  // as few of its last folders as tell it from the others
  State state = State::present;
  store::Activity activity;
  std::vector<store::FindingRecord> findings;  // see findings::listed_findings
  std::vector<store::Waiver> waivers;
  bool local_waivers = true;
};

// The one around the caller, which must then exist; or all that gated has met, by path.
std::vector<KnownRepository> read_repositories(const ControlCall& call, bool everywhere);

json::object repository_json(const KnownRepository& repository);

}  // namespace gated::server
