#include "scanners/review/claims.hpp"

#include <algorithm>
#include <cstdlib>

#include "scanners/review/settings.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr int same_place = 3;  // in lines

// Denial of service, log injection, error detail and mass assignment.
bool only_advises(const Finding& finding) {
  return is_listed(replace_all(finding.cwe, "CWE-", ""),
                   "400 404 405 406 407 409 674 770 771 772 774 776 789 799 834 835 1050 1333 "
                   "117 209 915");
}

json::object claim_json(const Claim& claim) {
  const Finding& finding = claim.finding;
  const json::array verdicts = json_list(claim.verdicts, [](const Verdict& verdict) {
    json::array read;
    for (const auto& [path, blob] : verdict.read) read.push_back(json_texts({path, blob}));
    return json::object{{"word", name_of(verdict.word)}, {"read", read}};
  });
  return {{"rule", finding.rule},
          {"cwe", finding.cwe},
          {"severity", name_of(finding.severity)},
          {"line", finding.line},
          {"title", finding.message},
          {"trigger", finding.trigger},
          {"fix", finding.fix_hint},
          {"fingerprint", finding.fingerprint},
          {"advises_only", finding.advises_only},
          {"anchor", claim.anchor},
          {"was_confirmed", claim.was_confirmed},
          {"is_refuted", claim.is_refuted},
          {"verdicts", verdicts}};
}

Claim claim_from(const json::value& item) {
  Claim claim{{.scanner = scanner_name,
               .rule = text_at(item, "rule"),
               .cwe = text_at(item, "cwe"),
               .severity = parse_severity(text_at(item, "severity")).value_or(Severity::critical),
               .line = static_cast<int>(integer_at(item, "line")),
               .message = text_at(item, "title"),
               .fix_hint = text_at(item, "fix"),
               .fingerprint = text_at(item, "fingerprint"),
               .trigger = text_at(item, "trigger"),
               .advises_only = flag_at(item, "advises_only")},
              text_at(item, "anchor"),
              flag_at(item, "was_confirmed"),
              flag_at(item, "is_refuted")};
  for (const json::value& one : array_at(item, "verdicts")) {
    Verdict& verdict = claim.verdicts.emplace_back();
    verdict.word = parse_word(text_at(one, "word")).value_or(Word::unsure);
    for (const json::value& pair : array_at(one, "read")) {
      const std::vector<std::string> texts = texts_at(pair, "");
      if (texts.size() == 2) verdict.read[texts[0]] = texts[1];
    }
  }
  return claim;
}

const Row* nearest(const Rows& rows, int line, const std::function<bool(const Row&)>& test) {
  const Row* best = nullptr;
  for (const Row& row : rows) {
    if ((best == nullptr || std::abs(row.line - line) < std::abs(best->line - line)) && test(row))
      best = &row;
  }
  return best;
}

// Where a flaw may have gone whose line was rewritten.
int line_in_place_of(const Rows& rows, int line) {
  const Row* row = nearest(rows, line, [](const Row& one) { return one.is_fresh; });
  const Row* there = nearest(rows, row == nullptr ? line : row->line,
                             [](const Row& one) { return one.kind != Row::Kind::removed; });
  return there == nullptr ? 1 : there->line;
}

}  // namespace

std::string state_of(const FileReview& review) {
  return to_json(json::object{{"reviewer", review.reviewer},
                              {"base", review.base},
                              {"branches", json_list(review.branches, std::identity())},
                              {"seen", json_list(review.seen, std::identity())},
                              {"is_whole", review.is_whole},
                              {"claims", json_list(review.claims, claim_json)}});
}

FileReview review_from(std::string_view state) {
  const std::optional<json::value> value = parse_json(state);
  if (!value || find_at(*value, "claims") == nullptr)
    throw Error("store_failed", "a stored review is damaged");
  const std::vector<std::string> branches = texts_at(*value, "branches");
  const std::vector<std::string> seen = texts_at(*value, "seen");
  FileReview review{text_at(*value, "reviewer"),
                    text_at(*value, "base"),
                    {branches.begin(), branches.end()},
                    {seen.begin(), seen.end()},
                    flag_at(*value, "is_whole")};
  for (const json::value& item : array_at(*value, "claims"))
    review.claims.push_back(claim_from(item));
  return review;
}

bool is_forerunner(const FileReview& earlier, const FileReview& now, const Rows& rows) {
  const auto is_shared = [&](const std::string& name) { return now.branches.contains(name); };
  if (earlier.base == now.base && std::ranges::any_of(earlier.branches, is_shared)) return true;
  return std::ranges::any_of(rows, [&](const Row& row) {
    const auto holds_claim = [&](const Claim& claim) {
      return claim.was_confirmed && !claim.is_refuted && claim.anchor == fingerprint_of(row.text);
    };
    return earlier.seen.contains(row.digest) ||
           (row.kind == Row::Kind::added && std::ranges::any_of(earlier.claims, holds_claim));
  });
}

void carry_over(const FileReview& earlier, Rows& rows, FileReview& now) {
  const bool is_same_reviewer = earlier.reviewer == now.reviewer;
  for (Row& row : rows) {
    if (!is_same_reviewer || !earlier.seen.contains(row.digest)) continue;
    row.is_fresh = false;
    now.seen.insert(row.digest);
  }
  for (Claim claim : earlier.claims) {
    const Row* row = nearest(rows, claim.finding.line, [&](const Row& one) {
      return one.kind != Row::Kind::removed && fingerprint_of(one.text) == claim.anchor;
    });
    const bool is_open = claim.was_confirmed && !claim.is_refuted;
    // What never blocked is left to the new search, wherever that looks.
    if (!is_open && (claim.is_refuted || row == nullptr || row->is_fresh || !is_same_reviewer))
      continue;
    claim.finding.line = row != nullptr ? row->line : line_in_place_of(rows, claim.finding.line);
    if (const Row* there = row_at(rows, claim.finding.line))
      claim.anchor = fingerprint_of(there->text);
    if (is_open) claim.verdicts.clear();
    now.claims.push_back(std::move(claim));
  }
}

void add_claim(Finding finding, const Rows& rows, std::vector<Claim>& claims) {
  finding.fingerprint = fingerprint_of(row_at(rows, finding.line)->text);
  finding.advises_only |= only_advises(finding) || !is_brought_in(rows, finding.line);
  const auto known = std::ranges::find_if(claims, [&](const Claim& claim) {
    const Finding& other = claim.finding;
    // A model names one flaw by several numbers. Its neighbour may have the same flaw too.
    const int distance = std::abs(other.line - finding.line);
    return distance == 0 ? other.rule == finding.rule || !other.advises_only
                         : distance <= same_place && other.rule == finding.rule &&
                               claim.was_confirmed && claim.verdicts.empty();
  });
  if (known == claims.end()) {
    claims.push_back({finding, finding.fingerprint});
  } else if (!known->was_confirmed && !finding.advises_only &&
             (known->finding.advises_only || finding.severity > known->finding.severity)) {
    *known = {finding, finding.fingerprint};
  }
}

Next next_for(const Claim& claim, Severity block_severity, const BlobAt& blob_at) {
  if (claim.finding.advises_only || claim.finding.severity < block_severity) return Next::advise;
  if (claim.verdicts.empty()) return Next::verify;
  auto verdict = claim.verdicts.begin();
  if (claim.was_confirmed) {
    verdict = std::ranges::find_if(claim.verdicts, [&](const Verdict& one) {
      return std::ranges::all_of(
          one.read, [&](const auto& file) { return blob_at(file.first) == file.second; });
    });
    if (verdict == claim.verdicts.end()) return Next::verify;
  }
  if (verdict->word == Word::refuted) return Next::drop;
  return claim.was_confirmed ? Next::block : Next::advise;
}

}  // namespace gated::scanners::review
