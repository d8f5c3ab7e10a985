#pragma once

#include "findings/exceptions.hpp"
#include "findings/report.hpp"
#include "policy/policy.hpp"

namespace gated::findings {

// Applies the policy to what the scanners saw. The push, the commit guard and scan ahead all ask
// this whether a finding blocks.
Report judge(const ScanResults& results, const policy::Policy& policy,
             const Exceptions& exceptions);

}  // namespace gated::findings
