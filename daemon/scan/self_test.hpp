#pragma once

#include <string>
#include <vector>

#include "scan/scheduler.hpp"

namespace gated::scan {

struct SelfTestResult {
  enum class State { ok, missing, failed };

  std::string name;
  fs::path path;
  State state = State::failed;
  std::string detail;
  std::string fix;
};

// Runs each scanner that the settings call for on a planted flaw, past the cache. Cm bills for a
// scan, so it is only asked for its version and health.
std::vector<SelfTestResult> run_self_tests(Scheduler& scheduler, ScanSettings settings,
                                           const Environment& caller);

}  // namespace gated::scan
