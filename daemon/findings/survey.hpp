#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "git/outgoing.hpp"
#include "scan/scheduler.hpp"

namespace gated::findings {

// A finding, with what the history says of it.
struct Sighting {
  std::string id;
  Finding finding;
  git::Object object;
  bool published = false;         // the published version had it too
  bool newly_suppressed = false;  // its inline marker is not in the published version
  bool undated = false;           // the scan of the published version failed
};

// An object that one scanner did not cover in full.
struct Gap {
  std::string scanner;
  git::Object object;
  scan::Coverage coverage = scan::Coverage::failed;
  std::string token;
  std::string detail;
};

struct Survey {
  std::vector<Sighting> sightings;
  std::vector<Gap> gaps;                       // partial or failed
  std::vector<std::string> scanners;           // that took part
  std::map<std::string, std::size_t> skipped;  // how many, by reason
  std::size_t scanned = 0;
  std::size_t cached = 0;

  void append(Survey more);
};

// Runs scanners over what a push sends, and over published versions where that tells old findings
// from new. Blocks the calling thread.
class Surveyor {
 public:
  // Says whether a scanner, by name, is to pass over a path.
  using Exemption = std::function<bool(std::string_view scanner, std::string_view path)>;

  Surveyor(scan::Scheduler& scheduler, scan::Lineup lineup, git::Repository repository,
           Exemption exempt, scan::Priority priority);

  // Secrets, gitleaks and semgrep, side by side.
  Survey stage_one(const git::Outgoing& outgoing) const;

  // CodeMender.
  std::size_t uncached_in_stage_two(const git::Outgoing& outgoing) const;
  Survey stage_two(const git::Outgoing& outgoing) const;

 private:
  struct Job;

  std::vector<git::Object> unexempt(const scan::ScannerPtr& scanner,
                                    std::vector<git::Object> objects) const;
  Job start(const scan::ScannerPtr& scanner, std::vector<git::Object> objects) const;
  Survey collect(const Job& job) const;
  void date_secrets(const scan::ScannerPtr& scanner, const git::Outgoing& outgoing,
                    const Survey& earlier, Survey& survey) const;
  void date_code(const git::Outgoing& outgoing, Survey& survey) const;
  std::vector<git::Object> published_tree(const std::string& commit) const;

  scan::Scheduler& scheduler_;
  scan::Lineup lineup_;
  git::Repository repository_;
  Exemption exempt_;
  scan::Priority priority_;
};

}  // namespace gated::findings
