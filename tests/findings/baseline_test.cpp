#include "findings/baseline.hpp"

#include <string>
#include <vector>

#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::findings {
namespace {

// Each word is a flagged text; a # after it is an inline marker.
std::vector<Finding> flagged(const std::string& words) {
  std::vector<Finding> all;
  for (const std::string_view word : split(words, ' ')) {
    all.push_back({.fingerprint = std::string(1, word.front()), .suppressed = word.ends_with('#')});
  }
  return all;
}

std::vector<Occurrence> occurrences_of(const std::string& words) {
  ScanResults results;
  results.add({.path = "a.py"}, flagged(words));
  return results.occurrences;
}

// A # stands for a marker that the push adds.
std::string ages_of(const std::vector<Occurrence>& occurrences) {
  std::vector<std::string> ages;
  for (const Occurrence& one : occurrences) {
    ages.emplace_back(one.published ? "old" : "new");
    if (one.newly_suppressed) ages.back() += '#';
  }
  return join(ages, " ");
}

}  // namespace

TEST_CASE("a copy of a published flaw is new, and a copy of a published secret is not") {
  const auto [before, now, as_code, as_secrets] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"a", "b a", "new old", "new old"},
          {"a", "a a", "old new", "old old"},
          {"a", "a# b#", "old# new#", "old# new#"},
          {"a#", "a", "old", "old"},
          {"a#", "a# a#", "old new#", "old old"},
          {"a#", "a a#", "new old", "old old"},
      }));
  CAPTURE(before, now);
  std::vector<Occurrence> code = occurrences_of(now);
  match_code_findings(code, flagged(before));
  CHECK(ages_of(code) == as_code);
  std::vector<Occurrence> secrets = occurrences_of(now);
  match_secrets(secrets, occurrences_of(before));
  CHECK(ages_of(secrets) == as_secrets);
}

TEST_CASE("a finding is touched by a change to its lines, or by a removal beside them") {
  const auto [first, last, want] = GENERATE(table<int, int, bool>({
      {1, 4, false},
      {1, 5, true},
      {7, 9, true},
      {8, 9, false},
      // Removals, just before `first`.
      {4, 3, false},
      {5, 4, true},
      {8, 7, true},
      {9, 8, false},
  }));
  CAPTURE(first, last);
  CHECK(is_touched({.line = 5, .end_line = 7}, {{first, last}}) == want);
  CHECK(is_touched({.line = 0}, {{first, last}}));
}

}  // namespace gated::findings
