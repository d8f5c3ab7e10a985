#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "findings/coverage.hpp"
#include "findings/scan_results.hpp"
#include "scan/spec.hpp"

namespace gated::findings {

enum class Outcome { pass, advisory, denied, blocked, pending, inconclusive, refused };

std::string_view name_of(Outcome outcome);
bool goes(Outcome outcome);

enum class Standing { blocking, below_threshold, published, waived, dismissed };

std::string_view name_of(Standing standing);

// One flaw, however many scanners and versions show it.
struct JudgedFinding {
  Occurrence occurrence;
  Standing standing = Standing::blocking;
  std::vector<std::string> scanners;
  std::string first_commit;  // for a secret: the commit to rewrite
  bool uncommitted = false;  // that commit is only predicted
  int attempt = 0;
  bool is_further = false;  // three worse advisories of its package speak for it in a reply
  bool spent = false;       // past the last attempt
  std::optional<scan::Verification> verification;
  std::int64_t tally = 0;  // see store::Tally

  const Finding& finding() const { return occurrence.finding; }
  bool blocks() const { return standing == Standing::blocking; }
  // It stops nothing, and is new work that no person has seen to.
  bool is_advice() const {
    return (standing == Standing::below_threshold || standing == Standing::dismissed) &&
           !occurrence.published;
  }
  // The path, or "commit message abc1234".
  std::string place() const;
};

// What the gate found out about one push.
struct Report {
  std::vector<JudgedFinding> findings;  // the worst first
  std::vector<IncompleteScan> failures;
  std::vector<IncompleteScan> partials;  // and waived failures
  std::vector<std::string> unapproved;   // policy files that need `gatectl trust`
  std::set<std::string> seen;            // the ids of all findings, merged and hidden ones too
  std::vector<std::string> scanners;     // that took part
  std::vector<std::string> missing;      // programs that are not installed
  std::vector<std::string>
      missing_paid;  // to go without these is a choice, and no reply names them
  std::map<std::string, std::size_t> skipped;
  std::size_t scanned = 0;
  std::size_t cached = 0;
  bool failures_allowed = false;
  const scan::ScannerSpec* verifier = nullptr;  // that verifications and dismissals come from
  std::map<std::string, bool> code_read;        // see ScanResults
  std::set<std::pair<std::string, std::string>> unselected;  // likewise
  std::vector<UncoveredLanguage> uncovered;
  // The same, where no code scanner is installed. Like `missing`, it changes no outcome.
  std::vector<UncoveredLanguage> unscanned;
  bool is_for_person = false;  // who spends no attempts
  scan::ReviewSummary review;

  std::size_t count_blocking() const;
  // A scan failed, and the policy does not excuse that.
  bool is_inconclusive() const { return !failures.empty() && !failures_allowed; }
};

// A finding outranks a failed scan: the agent can act on it at once.
Outcome decide(const Report& report);

}  // namespace gated::findings
