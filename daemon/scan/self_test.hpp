#pragma once

#include <string>
#include <vector>

#include "scan/scheduler.hpp"

namespace gated::scan {

struct SelfTestResult {
  enum class State { ok, missing, failed };

  const ScannerSpec& spec;
  std::string name;
  fs::path path;
  State state = State::failed;
  std::string detail;
  std::string fix;
};

// Tries each scanner that the settings call for on its sample, past the cache.
std::vector<SelfTestResult> run_self_tests(Scheduler& scheduler,
                                           const policy::ScanSettings& settings,
                                           const Environment& caller);

}  // namespace gated::scan
