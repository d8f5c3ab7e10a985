#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "scanners/review/answers.hpp"
#include "scanners/review/diff.hpp"

// What the review has said of a file, and what still holds when the file changes.
namespace gated::scanners::review {

struct Verdict {
  Word word = Word::unsure;
  std::map<std::string, std::string>
      read;  // the blobs of the other files that it rests on, by path
};

// A finding, from the moment that it is reported.
struct Claim {
  Finding finding;     // its fingerprint is of the line as it first stood, so that its id lasts
  std::string anchor;  // the fingerprint of the line as it stands
  bool was_confirmed = false;
  bool is_refuted = false;        // when it was last judged
  std::vector<Verdict> verdicts;  // on this version of its file, oldest first
};

// One version of a file, beside one published version.
struct FileReview {
  std::string reviewer;  // a digest of its settings and the prompts
  std::string base;      // the published blobs
  std::set<std::string> branches;
  std::set<std::string> seen;  // the digests of the rows that have been reviewed
  bool is_whole = false;
  std::vector<Claim> claims;
};

std::string state_of(const FileReview& review);
// Throws Error `store_failed` if it is damaged.
FileReview review_from(std::string_view state);

// Whether this is an earlier form of the change that `now` starts on.
bool is_forerunner(const FileReview& earlier, const FileReview& now, const Rows& rows);

// Takes over the rows that are still the same, and the claims that are still open.
void carry_over(const FileReview& earlier, Rows& rows, FileReview& now);

// `finding` stands on a line of `rows`. One that repeats a claim adds nothing.
void add_claim(Finding finding, const Rows& rows, std::vector<Claim>& claims);

enum class Next { verify, block, advise, drop };

using BlobAt = std::function<std::string(const std::string& path)>;

Next next_for(const Claim& claim, Severity block_severity, const BlobAt& blob_at);

}  // namespace gated::scanners::review
