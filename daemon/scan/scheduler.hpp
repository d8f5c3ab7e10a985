#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/scan_settings.hpp"
#include "git/objects.hpp"
#include "scan/result.hpp"
#include "store/scan_cache.hpp"

namespace gated::scanners {
class RuleLibrary;
}

namespace gated::scan {

class Programs;

// A scanner that is ready to run: its program, rules, limits and the caller's environment.
class Scanner;
using ScannerPtr = std::shared_ptr<const Scanner>;

// secrets, gitleaks, semgrep or codemender.
std::string_view name_of(const Scanner& scanner);

// The scanners that a policy calls for; one that is not in use is null. One that must run but
// cannot (asked for by name or recorded, and missing; bad rules) is there all the same, and fails
// each object that it would have scanned, so that a push with no work for it still goes.
struct ScannerSet {
  ScannerPtr secrets;
  ScannerPtr gitleaks;
  ScannerPtr semgrep;
  ScannerPtr codemender;
  std::vector<std::string> missing;  // what `auto` would use if it were installed
};

enum class Priority { push, background };

// Results that may be on their way. Dropping it does not stop the scan.
class Ticket {
 public:
  struct State;
  explicit Ticket(std::shared_ptr<State> state) : state_(std::move(state)) {}

  // Waits, and gives one result for each object submitted, in order.
  std::vector<Result> results() const;

 private:
  std::shared_ptr<State> state_;
};

// Answers from the cache, shares one job among requests for one key, and runs the rest in batches
// on threads of its own. Safe across threads. A fault becomes a failed Result, never an exception.
class Scheduler {
 public:
  // Snapshots go under `scratch`; what should last, such as rule packs, under `state`.
  Scheduler(store::Database& database, const std::filesystem::path& scratch,
            const std::filesystem::path& state);
  // Cancels the work in hand and waits for it.
  ~Scheduler();

  // Starts no process while programs and rules are unchanged, even after a restart.
  ScannerSet scanners_for(const ScanSettings& settings, const Environment& caller);

  Ticket submit(const ScannerPtr& scanner, const git::Repository& repository,
                const std::vector<git::Object>& objects, Priority priority);

  // How many of the objects the scanner would have to run on.
  std::size_t count_uncached(const ScannerPtr& scanner, const std::vector<git::Object>& objects);

  // Waits for `cm verify`. It runs once for a finding and content; a failure is not remembered.
  Verification verify(const ScannerPtr& codemender, const git::Repository& repository,
                      const git::Object& file, const Finding& finding);

  // Objects queued or being scanned, and verifications under way.
  std::size_t pending() const;

  // Drops expired results, and the least recently used ones past the cache's size bound. This
  // also happens by itself as results are added. Returns how many went.
  std::size_t collect_garbage();

  // Since the database was made, for each scanner that has been asked for anything.
  std::vector<store::ScanCounts> statistics();

  const std::filesystem::path& scratch() const;
  Programs& programs();
  scanners::RuleLibrary& rule_library();

 private:
  class Core;
  std::unique_ptr<Core> core_;
};

}  // namespace gated::scan
