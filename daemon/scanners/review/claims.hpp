#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "scanners/review/answers.hpp"
#include "scanners/review/diff.hpp"

// What the search has reported of a file, and what still holds when the file changes. A claim that
// is confirmed becomes a flaw; see flaws.hpp.
namespace gated::scanners::review {

using BlobAt = std::function<std::string(const std::string& path)>;

struct Verdict {
  Word word = Word::unsure;
  std::map<std::string, std::string>
      read;  // the blobs of the other files that it rests on, by path

  bool holds(const BlobAt& blob_at) const;
};

struct Claim {
  Finding finding;
  std::optional<Verdict> verdict;  // refuted or unsure
};

// One version of a file, beside one published version.
struct FileReview {
  std::string reviewer;        // a digest of its settings and the prompts
  std::set<std::string> seen;  // the digests of the rows that have been reviewed
  bool is_whole = false;
  std::vector<Claim> claims;
};

// Takes over the rows that are still the same, and the claims that no new search will look at.
void carry_over(const FileReview& earlier, Rows& rows, FileReview& now);

// The finding with its fingerprint and its grade. Nothing if its line does not exist.
std::optional<Finding> placed_in(const Rows& rows, Finding finding);

// One that repeats a claim adds nothing.
void add_claim(Finding finding, std::vector<Claim>& claims);

enum class Next { verify, block, advise, drop };

Next next_for(const Claim& claim, Severity block_severity, const BlobAt& blob_at);

}  // namespace gated::scanners::review
