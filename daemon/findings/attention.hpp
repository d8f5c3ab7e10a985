#pragma once

#include <string>
#include <vector>

#include "store/audit.hpp"
#include "store/findings.hpp"
#include "store/gaps.hpp"
#include "store/waivers.hpp"

// Picks out what no agent can settle, with the commands by which a person can.
namespace gated::findings {

struct WayOn {
  std::string label;
  std::string command;  // to be run in the repository
};

struct Concern {
  // The most pressing first.
  enum class Kind { blocked, policy, scan_failed, committed_secret, stalled, committed_flaw };

  Kind kind = Kind::blocked;
  std::string summary;
  UnixTime since = 0;
  const store::FindingRecord* worst = nullptr;  // if it is about findings
  std::size_t findings = 0;
  std::vector<WayOn> ways;
};

std::string_view name_of(Concern::Kind kind);

bool is_more_pressing(const Concern& one, const Concern& other);

// `records` come worst first, and must outlive the result.
std::vector<Concern> concerns_of(const std::vector<store::FindingRecord>& records,
                                 const std::vector<store::Waiver>& waivers,
                                 const std::vector<store::Gap>& gaps,
                                 const store::UnapprovedPolicy& unapproved, UnixTime now,
                                 bool local_waivers = true);

// The command that gives a waiver more time.
std::string renewal_of(const store::Waiver& waiver);

}  // namespace gated::findings
