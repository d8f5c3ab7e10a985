#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/site.hpp"
#include "git/objects.hpp"
#include "scan/change.hpp"

namespace gated::findings {

// A finding in one object, with what the history says of it.
struct Occurrence {
  std::string id;
  Finding finding;
  git::Object object;
  bool published = false;         // the published version had it too
  bool newly_suppressed = false;  // its inline marker is not in the published version
  bool baseline_failed = false;   // the scan of the published version failed
  Site site;                      // of a finding in code, once Sites has looked
};

// An object that one scanner did not cover in full.
struct IncompleteScan {
  std::string scanner;
  git::Object object;
  scan::Coverage coverage = scan::Coverage::failed;
  std::string token;
  std::string detail;
  std::string remedy;  // if scanning again will not help
};

struct ScanResults {
  std::vector<Occurrence> occurrences;           // those of one object lie side by side
  std::vector<IncompleteScan> incomplete_scans;  // partial or failed
  std::vector<std::string> scanners;             // that took part
  std::map<std::string, std::size_t> skipped;    // how many, by reason
  std::map<std::string, bool>
      code_read;  // by path: whether a code scanner that was given it read it
  // Each changed file's path, with each scanner that does not select it.
  std::set<std::pair<std::string, std::string>> unselected;
  std::size_t scanned = 0;
  std::size_t cached = 0;
  scan::ReviewSummary review;

  // Gives each of an object's findings its id. They count as new.
  void add(const git::Object& object, std::vector<Finding> findings);
  void append(ScanResults more);
};

}  // namespace gated::findings
