#pragma once

#include "core/scan_settings.hpp"
#include "scan/programs.hpp"
#include "scan/scanner.hpp"

namespace gated::scanners {

class CodeMenderScanner : public scan::Scanner {
 public:
  CodeMenderScanner(scan::Program program, const ScanSettings::CodeMender& settings,
                    std::shared_ptr<const Environment> caller);

  std::optional<scan::Result> prefilter(const git::Object& object) const override;
  std::vector<scan::Result> scan(const scan::Batch& batch) const override;

  // The status in which `cm verify` leaves a finding in the batch's one file. Throws Error if the
  // run fails.
  std::string verify(const scan::Batch& batch, const Finding& finding) const;

 private:
  fs::path program_;
  ScanSettings::CodeMender settings_;
  std::shared_ptr<const Environment> caller_;
};

}  // namespace gated::scanners
