#pragma once

#include "findings/report.hpp"
#include "policy/policy.hpp"
#include "store/findings.hpp"

namespace gated::findings {

// What people and second opinions have already said.
struct Exceptions {
  std::set<std::string> waived_findings;
  std::set<std::string> waived_files;
  std::set<std::string> dismissed;  // see dismissal_key
  bool new_suppressions = false;
  std::vector<store::FindingRecord> records;  // whose ids must stay with their lines
};

// A dismissal holds for one finding in one version of its file.
inline std::string dismissal_key(const std::string& id, const std::string& object) {
  return id + " " + object;
}

// Applies the policy to what the scanners saw. The push, the commit guard and scan ahead all ask
// this whether a finding blocks.
Report judge(const ScanResults& results, const policy::Policy& policy,
             const Exceptions& exceptions);

}  // namespace gated::findings
