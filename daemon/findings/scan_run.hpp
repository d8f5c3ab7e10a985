#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "git/outgoing.hpp"
#include "scan/scheduler.hpp"

namespace gated::findings {

// A finding, with what the history says of it.
struct Occurrence {
  std::string id;
  Finding finding;
  git::Object object;
  bool published = false;         // the published version had it too
  bool newly_suppressed = false;  // its inline marker is not in the published version
  bool baseline_failed = false;   // the scan of the published version failed
};

// An object that one scanner did not cover in full.
struct IncompleteScan {
  std::string scanner;
  git::Object object;
  scan::Coverage coverage = scan::Coverage::failed;
  std::string token;
  std::string detail;
};

struct ScanResults {
  std::vector<Occurrence> occurrences;
  std::vector<IncompleteScan> incomplete_scans;  // partial or failed
  std::vector<std::string> scanners;             // that took part
  std::map<std::string, std::size_t> skipped;    // how many, by reason
  std::size_t scanned = 0;
  std::size_t cached = 0;

  void append(ScanResults more);
};

// Runs scanners over what a push sends, and over published versions where that tells old findings
// from new. Blocks the calling thread.
class ScanRun {
 public:
  // Says whether a scanner, by name, is to pass over a path.
  using Exemption = std::function<bool(std::string_view scanner, std::string_view path)>;

  ScanRun(scan::Scheduler& scheduler, scan::ScannerSet scanners, git::Repository repository,
          Exemption exempt, scan::Priority priority);

  // Secrets, gitleaks and semgrep, side by side.
  ScanResults stage_one(const git::Outgoing& outgoing) const;

  // CodeMender.
  std::size_t uncached_in_stage_two(const git::Outgoing& outgoing) const;
  ScanResults stage_two(const git::Outgoing& outgoing) const;

 private:
  struct Job;

  std::vector<git::Object> unexempt(const scan::ScannerPtr& scanner,
                                    std::vector<git::Object> objects) const;
  Job start(const scan::ScannerPtr& scanner, std::vector<git::Object> objects) const;
  ScanResults collect(const Job& job) const;
  void mark_published_secrets(const scan::ScannerPtr& scanner, const git::Outgoing& outgoing,
                              const ScanResults& earlier, ScanResults& results) const;
  void mark_published_code(const git::Outgoing& outgoing, ScanResults& results) const;
  std::vector<git::Object> published_tree(const std::string& commit) const;

  scan::Scheduler& scheduler_;
  scan::ScannerSet scanners_;
  git::Repository repository_;
  Exemption exempt_;
  scan::Priority priority_;
};

}  // namespace gated::findings
