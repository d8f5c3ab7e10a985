#pragma once

#include <string>
#include <vector>

#include "core/finding.hpp"
#include "policy/guard_settings.hpp"
#include "policy/scanner_settings.hpp"

namespace gated::policy {

struct PushSettings {
  enum class Scope { new_findings, changed_files };

  Severity block_severity = Severity::high;
  bool block_low_confidence = false;
  int max_retries = 3;
  bool allow_on_error = false;
  Scope scope = Scope::new_findings;
  std::vector<std::string> ignore;
  std::string test_command;  // if empty, it is worked out from the project
  bool evolve_context = true;
  std::string log = ".security-gate/findings-log.ndjson";  // relative to the repository's root
  bool log_may_leave = false;  // a person chose the path, so it may lead anywhere
  std::string notify_command;  // run by `sh -c`
};

struct Settings {
  PushSettings push;
  ScanSettings scan;
  GuardSettings guards;
  bool antigravity_neutral_allows = false;
  bool local_waivers = true;         // whether a waiver that is not shared counts
  std::string local_waivers_source;  // FILE:LINE of the floor that rules them out
};

}  // namespace gated::policy
