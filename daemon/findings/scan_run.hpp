#pragma once

#include <functional>
#include <vector>

#include "findings/errand.hpp"
#include "findings/linking.hpp"
#include "findings/report.hpp"
#include "git/outgoing.hpp"
#include "policy/policy.hpp"
#include "scan/scheduler.hpp"

namespace gated::findings {

// Runs a policy's scanners over what a push sends, and over published versions where that tells old
// findings from new. Blocks the calling thread.
class ScanRun {
 public:
  using Judge = std::function<Report(const ScanResults&)>;

  // The policy, the repository and `outgoing` must outlive it.
  ScanRun(scan::Scheduler& scheduler, const policy::Policy& policy,
          const git::Repository& repository, const git::Outgoing& outgoing,
          const Environment& caller, const scan::Request& request);
  ~ScanRun() { scheduler_.team().send(scanners_.team); }

  const scan::ScannerSet& scanners() const { return scanners_; }

  // The first stage, and then the second if the push would go. `judge` is given all results so far
  // after each. `branches` name the work, so that a review can take up where the last left off.
  Report report(const Judge& judge, bool lifts_max_files = false,
                const std::set<std::string>& branches = {}) const;

  // It lasts as long as this run.
  scan::Withheld withheld_from(const scan::Scanner& scanner) const;

 private:
  struct Job;

  std::vector<scan::ScannerPtr> scanners_of(scan::Stage stage) const;
  std::vector<git::Object> input_of(const scan::Scanner& scanner) const;
  std::vector<git::Object> unexempt(const scan::Scanner& scanner,
                                    std::vector<git::Object> objects) const;
  ScanResults passed_over(const scan::Scanner& scanner) const;
  ScanResults run_stage(scan::Stage stage) const;
  ScanResults scan_changes(const scan::Scanner& scanner, const Report& report,
                           const std::set<std::string>& branches) const;
  Job start(const scan::ScannerPtr& scanner, std::vector<git::Object> objects) const;
  static ScanResults collect(const Job& job);
  ScanResults collect_code(const Job& job) const;
  ScanResults scan_tree(const scan::ScannerPtr& scanner) const;
  void mark_published_secrets(const scan::ScannerPtr& scanner, const ScanResults& earlier,
                              ScanResults& results) const;
  void mark_published_code(const scan::ScannerPtr& scanner, Linking& linking,
                           ScanResults& results) const;

  scan::Scheduler& scheduler_;
  const policy::Policy& policy_;
  const git::Repository& repository_;
  const git::Outgoing& outgoing_;
  const Errand errand_;
  const bool may_bill_;
  const scan::ScannerSet scanners_;
};

}  // namespace gated::findings
