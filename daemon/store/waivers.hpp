#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

inline constexpr std::size_t longest_reason = 2000;

struct Waiver {
  // A file's waiver covers its failed scans, and none of its findings.
  enum class Kind { finding, file };

  Kind kind = Kind::finding;
  std::string subject;  // the finding's id, or the path
  std::string reason;
  std::string actor;
  UnixTime created_at = 0;
  UnixTime expires_at = 0;  // 0 for never
  std::string source;       // FILE:LINE of a shared one

  bool outlasts(UnixTime time) const { return expires_at == 0 || expires_at > time; }
};

// Replaces any earlier waiver of the same subject.
void add_waiver(Database& database, const std::string& repo, const Waiver& waiver);

std::vector<Waiver> waivers_in_force(Database& database, const std::string& repo, UnixTime now);

}  // namespace gated::store
