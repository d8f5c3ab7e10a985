#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "git/outgoing.hpp"
#include "scan/result.hpp"
#include "store/reviews.hpp"

// For a scanner that reads a change as a whole, and not file by file.
namespace gated::scan {

// What a scanner that shows code to a model must keep from it.
struct Withheld {
  std::function<bool(const std::string& path)> is_exempt;
  // For each file, the lines of secrets that the built-in patterns may not know. Throws Error.
  std::function<std::vector<std::set<int>>(const std::vector<git::Object>&)> secret_lines;
};

// What unpublished commits do to one tip.
struct Change {
  const git::Repository& repository;
  std::string commit;
  std::string base;                     // the published commit that they build on, if any
  std::vector<git::TouchedFile> files;  // a renamed one has its old self as the published version
  std::set<std::string> branches;       // the names of the work
  Withheld withheld;
  std::vector<Finding> leads;  // the first stage's advice
  Severity block_severity = Severity::high;
  std::int64_t cost_so_far = 0;  // of the push's other tips, in tokens
  fs::path scratch;
  std::function<void(const std::string&)> show_progress;
};

// How the review of a push went.
struct ReviewSummary {
  enum class State { off, not_reached, finished, unfinished };

  State state = State::off;
  std::string reviewer;
  store::ReviewUsage usage;
  std::set<std::string> refuted;  // see refutation_key

  void add(const ReviewSummary& more);
};

inline std::string refutation_key(const Finding& finding) {
  return finding.scanner + finding.rule + finding.fingerprint;
}

struct ChangeResult {
  std::vector<Result> files;  // one for each of the change's
  ReviewSummary summary;
};

}  // namespace gated::scan
