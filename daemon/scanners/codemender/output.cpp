#include "scanners/codemender/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "scan/scanner.hpp"
#include "secrets/redact.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// Keys went from PascalCase to snake_case in 0.7.
std::string cm_text(const json::value& row, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (std::string text = text_at(row, key); !text.empty()) return text;
  }
  return {};
}

int cm_line(const json::value& row, std::string_view key, std::string_view old_key) {
  const std::int64_t line = integer_at(row, key, integer_at(row, old_key));
  return static_cast<int>(std::clamp<std::int64_t>(line, 0, 1 << 30));
}

CmRow read_cm_row(const json::value& row) {
  const std::string kind = cm_text(row, {"vuln_type", "VulnType"});
  const std::string cwe = scan::cwe_in(cm_text(row, {"vuln_id", "VulnID"}));
  return {.id = cm_text(row, {"finding_id", "FindingID"}),
          .path = cm_text(row, {"file_path", "FilePath"}),
          .status = uppercase(trim(cm_text(row, {"status", "Status"}))),
          .title = cm_text(row, {"title", "Title", "description", "Description", "analysis",
                                 "Analysis", "vuln_type", "VulnType"}),
          .cwe = cwe.empty() ? scan::cwe_in(kind) : cwe,
          .severity =
              parse_severity(cm_text(row, {"severity", "Severity"})).value_or(Severity::critical),
          .line = cm_line(row, "start_line", "StartLine"),
          .end_line = cm_line(row, "end_line", "EndLine")};
}

// The value between any log lines. Such a line may start with a bracket too, as in "[INFO]".
std::optional<json::value> json_among_lines(std::string_view text) {
  if (auto whole = parse_json(text)) return whole;
  std::string kept;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view bare = trim(line);
    const bool is_inside = !kept.empty() && (line.starts_with(' ') || line.starts_with('\t') ||
                                             bare.starts_with(']') || bare.starts_with('}'));
    if (is_inside || is_one_of(bare, {"null", "[", "[]", "{"}) || bare.starts_with("[{") ||
        bare.starts_with("{\"")) {
      kept.append(line).append("\n");
    }
  }
  return parse_json(kept);
}

// The number before `label` in a summary such as "(0 pruned at Tier 0, 1 succeeded, 0 failed)".
std::optional<std::int64_t> summary_count(std::string_view text, std::string_view label) {
  const std::size_t summary = text.rfind(" succeeded, ");
  if (summary == text.npos) return std::nullopt;
  text = text.substr(0, text.find('\n', summary));
  text = text.substr(text.rfind('\n') + 1);
  const std::size_t end = text.rfind(label);
  if (end == text.npos) return std::nullopt;
  text = text.substr(0, end);
  return parse_integer(text.substr(text.find_last_not_of("0123456789") + 1));
}

struct CmExit {
  int code;
  const char* token;
  const char* cause;
};
constexpr CmExit cm_exits[] = {
    {10, "codemender_setup",
     "set-up error: no credentials; run `gcloud auth application-default login`"},
    {20, "codemender_setup", "set-up error: bad configuration; see `cm health`"},
    {30, "codemender_network", "no connection to the service"},
    {40, "codemender_setup", "set-up error: the project is not authorised for CodeMender"},
    {50, "codemender_timeout", "its time or budget ran out"},
    {60, "codemender_capacity", "the service is at capacity"},
};

}  // namespace

std::optional<std::vector<CmRow>> parse_cm_report(std::string_view text) {
  const std::optional<json::value> root = json_among_lines(text);
  if (!root || flag_at(*root, "incomplete")) return std::nullopt;
  const json::value* list = root->is_object() ? find_at(*root, "findings") : &*root;
  if (list == nullptr || !(list->is_array() || list->is_null())) return std::nullopt;
  std::vector<CmRow> rows;
  for (const json::value& row : array_at(*list, "")) {
    rows.push_back(read_cm_row(row));
    if (rows.back().path.empty()) return std::nullopt;
  }
  return rows;
}

std::vector<Finding> cm_findings(const std::vector<CmRow>& rows, const scan::SourceText& source) {
  std::vector<Finding> findings;
  for (const CmRow& row : rows) {
    if (is_one_of(row.status, {"FIXED", "DISMISSED"})) continue;
    // Ids, titles, kinds and end lines drift between scans; the CWE and the first line do not.
    findings.push_back({.scanner = "codemender",
                        .rule = row.cwe.empty() ? "unclassified" : row.cwe,
                        .cwe = row.cwe,
                        .severity = row.severity,
                        .line = row.line,
                        .end_line = std::max(row.line, row.end_line),
                        .message = source.safe_message(row.title),
                        .fingerprint = fingerprint_of(source.line(row.line))});
  }
  std::ranges::stable_sort(findings, [](const Finding& a, const Finding& b) {
    return std::tie(a.line, a.rule, b.severity) < std::tie(b.line, b.rule, a.severity);
  });
  const auto is_repeat = [](const Finding& a, const Finding& b) {
    return a.line == b.line && a.rule == b.rule;
  };
  findings.erase(std::unique(findings.begin(), findings.end(), is_repeat), findings.end());
  return findings;
}

scan::Result cm_find_coverage(const Finished& done) {
  if (!done.ok()) return cm_failure("find", done);
  const std::string text = done.out + "\n" + done.err;
  if (summary_count(text, " failed").value_or(0) > 0 || contains(text, "start session failed")) {
    scan::Result failure = cm_failure("find", done);
    failure.detail = safe_detail("cm's job for the file failed; " + failure.detail);
    return failure;
  }
  if (contains(text, "No candidate source files") || summary_count(text, " succeeded") == 0) {
    return {scan::Coverage::skipped, "codemender_pruned", "cm chose not to scan this file"};
  }
  return {scan::Coverage::complete};
}

scan::Result cm_failure(std::string_view command, const Finished& done) {
  Finished told = done;
  if (trim(told.err).empty() && command != "report") told.err = told.out;
  scan::Result failure = scan::failure_of_run("codemender", told);
  std::string cause;
  if (done.end == Finished::End::exited) failure.token = "codemender_failed";
  for (const CmExit& known : cm_exits) {
    if (done.end != Finished::End::exited || done.code != known.code) continue;
    failure.token = known.token;
    cause = fmt::format("{}; ", known.cause);
  }
  const std::string_view what_happened =
      std::string_view(failure.detail).substr(sizeof "codemender");
  failure.detail = safe_detail(fmt::format("{}cm {} {}", cause, command, what_happened));
  return failure;
}

}  // namespace gated::scanners
