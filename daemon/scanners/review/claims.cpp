#include "scanners/review/claims.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

// Denial of service, log injection, error detail and mass assignment.
bool only_advises(const Finding& finding) {
  return is_listed(replace_all(finding.cwe, "CWE-", ""),
                   "400 404 405 406 407 409 674 770 771 772 774 776 789 799 834 835 1050 1333 "
                   "117 209 915");
}

}  // namespace

bool Verdict::holds(const BlobAt& blob_at) const {
  return std::ranges::all_of(read,
                             [&](const auto& file) { return blob_at(file.first) == file.second; });
}

void carry_over(const FileReview& earlier, Rows& rows, FileReview& now) {
  for (Row& row : rows) {
    if (!earlier.seen.contains(row.digest)) continue;
    row.is_fresh = false;
    now.seen.insert(row.digest);
  }
  for (Claim claim : earlier.claims) {
    const Row* row = nearest_row(rows, claim.finding.line, [&](const Row& one) {
      return one.kind != Row::Kind::removed &&
             fingerprint_of(one.text) == claim.finding.fingerprint;
    });
    if (row == nullptr || row->is_fresh) continue;
    claim.finding.line = row->line;
    // The guard that refuted it may be among the rows that have gone.
    if (now.seen.size() < earlier.seen.size()) claim.verdict.reset();
    now.claims.push_back(std::move(claim));
  }
}

std::optional<Finding> placed_in(const Rows& rows, Finding finding) {
  const Row* row = row_at(rows, finding.line);
  if (row == nullptr) return std::nullopt;
  finding.fingerprint = fingerprint_of(row->text);
  finding.advises_only |= only_advises(finding) || !is_brought_in(rows, finding.line);
  if (row->kind == Row::Kind::removed) finding.line = std::max(1, finding.line - 1);
  return finding;
}

void add_claim(Finding finding, std::vector<Claim>& claims) {
  const auto known = std::ranges::find_if(claims, [&](const Claim& claim) {
    return claim.finding.line == finding.line && claim.finding.rule == finding.rule;
  });
  if (known == claims.end()) {
    claims.push_back({std::move(finding)});
  } else if (!finding.advises_only &&
             (known->finding.advises_only || finding.severity > known->finding.severity)) {
    *known = {std::move(finding)};
  }
}

Next next_for(const Claim& claim, Severity block_severity, const BlobAt& blob_at) {
  const bool is_judged = claim.verdict && claim.verdict->holds(blob_at);
  if (is_judged && claim.verdict->word == Word::refuted) return Next::drop;
  const bool could_block = !claim.finding.advises_only && claim.finding.severity >= block_severity;
  return could_block && !is_judged ? Next::verify : Next::advise;
}

}  // namespace gated::scanners::review
