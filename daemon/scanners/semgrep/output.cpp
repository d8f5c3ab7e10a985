#include "scanners/semgrep/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <tuple>

#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

using ProblemKind = SemgrepReport::Problem::Kind;

int semgrep_line(const json::value& value, std::string_view path) {
  return static_cast<int>(std::clamp<std::int64_t>(integer_at(value, path), 0, 1 << 30));
}

std::string reported_path(const json::value& value, std::string_view place) {
  const std::string path = text_at(value, place);
  return path.starts_with("./") ? path.substr(2) : path;
}

// A value that may be a text, a number, or a list that starts with one.
std::string first_text(const json::value& root, std::string_view path) {
  const json::array& list = array_at(root, path);
  const json::value* value = list.empty() ? find_at(root, path) : &list.front();
  if (value == nullptr) return {};
  return value->is_number() ? to_json(*value) : text_at(*value, "");
}

SemgrepReport::Match read_match(const json::value& result) {
  const json::value* extra = find_at(result, "extra");
  const json::value nothing;
  Finding finding = finding_of_rule(extra != nullptr ? *extra : nothing);
  finding.rule = text_at(result, "check_id");
  finding.line = semgrep_line(result, "start.line");
  finding.end_line = semgrep_line(result, "end.line");
  return {std::move(finding), integer_at(result, "start.offset"), integer_at(result, "end.offset")};
}

ProblemKind problem_kind(std::string_view type) {
  if (is_one_of(type, {"PartialParsing", "Syntax error", "Lexical error", "Other syntax error",
                       "AST builder error"})) {
    return ProblemKind::syntax;
  }
  if (type == "Fixpoint timeout") return ProblemKind::analysis_cut_short;
  if (type == "Timeout") return ProblemKind::timeout;
  return type == "Too many matches" ? ProblemKind::too_many_matches : ProblemKind::engine;
}

// The error's own message is left out, since it quotes the source.
void note_problem(SemgrepReport::File& file, const std::string& type, const json::value& error) {
  const ProblemKind kind = problem_kind(type);
  if (kind <= file.problem.kind) return;
  const json::array& spans = array_at(error, "spans");
  file.problem = {kind, type, spans.empty() ? 0 : semgrep_line(spans.front(), "start.line"),
                  text_at(error, "rule_id")};
}

void read_error(const json::value& error, SemgrepReport& report) {
  const std::string type = first_text(error, "type");
  const std::string rule = text_at(error, "rule_id");
  const auto file = report.files.find(reported_path(error, "path"));
  const std::string words = text_at(error, "message") + " " + text_at(error, "long_msg");
  if (is_one_of(type, {"IncompatibleRule", "Incompatible rule", "Missing plugin"}) &&
      !rule.empty()) {
    report.rules_not_run.insert(rule);
  } else if (is_one_of(type, {"Rule parse error", "PatternParseError", "Pattern parse error",
                              "InvalidRuleSchemaError", "UnknownLanguageError", "Invalid YAML"}) &&
             file == report.files.end()) {
    if (report.rule_error.empty()) report.rule_error = fmt::format("{} {}: {}", type, rule, words);
  } else if (file != report.files.end()) {
    note_problem(file->second, type, error);
  } else if (report.fatal_error.empty()) {
    report.fatal_error = fmt::format("{}: {}", type, words);
  }
}

// `nosem` or `nosemgrep`, alone or with a list of rule ids.
bool has_marker_for(std::string_view line, std::string_view rule, bool must_stand_alone) {
  const std::size_t at = lowercase(line).find("nosem");
  const auto is_word = [](unsigned char c) { return std::isalnum(c) != 0; };
  if (at == line.npos || std::any_of(line.begin() + (must_stand_alone || at == 0 ? 0 : at - 1),
                                     line.begin() + at, is_word)) {
    return false;
  }
  std::string_view rest = line.substr(at + 5);
  if (lowercase(rest.substr(0, 4)) == "grep") rest.remove_prefix(4);
  if (!rest.starts_with(':') && !rest.starts_with('=')) return rest.empty() || !is_word(rest[0]);
  if (trim(rest.substr(1)).empty()) return true;
  for (std::string_view id : split(rest.substr(1), ',')) {
    id = trim(id);
    id = id.substr(0, id.find_first_of(" \t"));
    // Plain semgrep puts the rule file's folders in front of an id.
    if (id == rule || rule.ends_with("." + std::string(id)) ||
        id.ends_with("." + std::string(rule))) {
      return true;
    }
  }
  return false;
}

std::string_view flagged_text(const SemgrepReport::Match& match, const scan::SourceText& source) {
  const bool fits = match.begin >= 0 && match.begin < match.end &&
                    static_cast<std::uint64_t>(match.end) <= source.all().size();
  return fits ? source.all().substr(match.begin, match.end - match.begin)
              : source.lines(match.finding.line, match.finding.end_line);
}

// Two rules often see one flaw; the surest and worst of them speaks for it. Repeats go too.
// That holds within one source only, or a broad rule's old finding would hide another's new one.
std::vector<Finding> without_lesser_twins(std::vector<Finding> findings, const RuleSet& rules) {
  const auto source_of = [&](const Finding& f) {
    const Rule* rule = rules.find(f.rule);
    return rule == nullptr ? std::string_view() : rule->source;
  };
  const auto weight = [](const Finding& f) {
    return std::tuple(!f.suppressed, !f.low_confidence, f.severity);
  };
  std::ranges::stable_sort(findings, [&](const Finding& a, const Finding& b) {
    return std::tuple(a.line, weight(b), std::string_view(a.rule)) <
           std::tuple(b.line, weight(a), std::string_view(b.rule));
  });
  std::vector<Finding> kept;
  for (Finding& finding : findings) {
    bool is_covered = false;
    for (auto other = kept.rbegin(); other != kept.rend() && other->line == finding.line; ++other) {
      const bool is_lesser = !finding.cwe.empty() && other->cwe == finding.cwe &&
                             other->severity > finding.severity &&
                             other->low_confidence <= finding.low_confidence &&
                             source_of(*other) == source_of(finding);
      is_covered = is_covered || is_lesser || *other == finding;
    }
    if (!is_covered) kept.push_back(std::move(finding));
  }
  return kept;
}

}  // namespace

Finding finding_of_rule(const json::value& rule) {
  const std::string severity = text_at(rule, "severity");
  const bool is_informal = is_one_of(severity, {"EXPERIMENT", "INVENTORY"});
  return {.scanner = "semgrep",
          .cwe = scan::cwe_in(first_text(rule, "metadata.cwe")),
          .severity =
              parse_severity(severity).value_or(is_informal ? Severity::low : Severity::critical),
          .low_confidence = uppercase(text_at(rule, "metadata.confidence")) == "LOW",
          .message = text_at(rule, "message"),
          .fix_hint = text_at(rule, "metadata.fix")};
}

std::optional<SemgrepReport> parse_semgrep_report(std::string_view text) {
  const json::value root = parse_json(text).value_or(nullptr);
  for (const std::string_view list : {"results", "errors"}) {
    const json::value* value = find_at(root, list);
    if (value == nullptr || !value->is_array()) return std::nullopt;
  }
  SemgrepReport report;
  for (const json::value& path : array_at(root, "paths.scanned")) {
    report.files[reported_path(path, "")].scanned = true;
  }
  for (const json::value& error : array_at(root, "errors")) read_error(error, report);
  for (const json::value& timeout : array_at(root, "time.fixpoint_timeouts")) {
    note_problem(report.files[reported_path(timeout, "location.path")], "Fixpoint timeout",
                 timeout);
  }
  for (const json::value& rule : array_at(root, "skipped_rules")) {
    report.rule_error = "it skipped the rule " + text_at(rule, "rule_id");
  }
  for (const json::value& result : array_at(root, "results")) {
    SemgrepReport::Match match = read_match(result);
    if (match.finding.rule.empty()) return std::nullopt;
    report.files[reported_path(result, "path")].matches.push_back(std::move(match));
  }
  return report;
}

std::vector<Finding> semgrep_findings(const std::vector<SemgrepReport::Match>& matches,
                                      const scan::SourceText& source, const RuleSet& rules) {
  std::vector<Finding> findings;
  for (const SemgrepReport::Match& match : matches) {
    Finding finding = match.finding;
    const Rule* rule = rules.find(finding.rule);
    const bool is_discreet = rule != nullptr && !rule->discreet_message.empty();
    finding.message = source.safe_message(is_discreet ? rule->discreet_message : finding.message);
    finding.fix_hint = source.safe_message(finding.fix_hint);
    finding.fingerprint = fingerprint_of(flagged_text(match, source));
    finding.suppressed = has_marker_for(source.line(finding.line), finding.rule, false) ||
                         has_marker_for(source.line(finding.line - 1), finding.rule, true);
    finding.rule = rule != nullptr ? one_line(finding.rule) : safe_detail(finding.rule);
    findings.push_back(std::move(finding));
  }
  return without_lesser_twins(std::move(findings), rules);
}

}  // namespace gated::scanners
