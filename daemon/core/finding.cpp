#include "core/finding.hpp"

#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated {

std::optional<Severity> parse_severity(std::string_view word) {
  const std::string name = uppercase(trim(word));
  if (name == "CRITICAL") return Severity::critical;
  if (is_one_of(name, {"HIGH", "ERROR"})) return Severity::high;
  if (is_one_of(name, {"MEDIUM", "WARNING"})) return Severity::medium;
  if (is_one_of(name, {"LOW", "INFO", "INFORMATIONAL"})) return Severity::low;
  return std::nullopt;
}

Severity severity_of_score(double score) {
  if (score >= 9) return Severity::critical;
  if (score >= 7) return Severity::high;
  return score >= 4 ? Severity::medium : Severity::low;
}

std::string_view name_of(Severity severity) {
  constexpr std::string_view names[] = {"LOW", "MEDIUM", "HIGH", "CRITICAL"};
  return names[static_cast<int>(severity) - 1];
}

std::string_view name_of(Finding::Kind kind) {
  constexpr std::string_view names[] = {"code", "secret", "dependency"};
  return names[static_cast<int>(kind)];
}

Finding::Kind parse_kind(std::string_view name) {
  for (const Finding::Kind kind : {Finding::Kind::secret, Finding::Kind::dependency}) {
    if (name == name_of(kind)) return kind;
  }
  return Finding::Kind::code;
}

bool is_credential_cwe(std::string_view cwe) {
  return is_one_of(cwe, {"CWE-259", "CWE-321", "CWE-522", "CWE-798"});
}

std::set<std::string> files_of(const Finding& finding) {
  std::set<std::string> files = {finding.path};
  for (const FlowStep& step : finding.steps) files.insert(step.path);
  return files;
}

std::string fingerprint_of(std::string_view text) {
  std::string dense(text);
  std::erase_if(dense, [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
  return sha256(dense).substr(0, 16);
}

std::string finding_id(const Finding& finding, int occurrence) {
  // Scanners name one secret by different rules.
  const std::string rule = finding.kind == Finding::Kind::secret ? "" : finding.rule;
  return digest_of({finding.path, rule, finding.fingerprint, std::to_string(occurrence)})
      .substr(0, 10);
}

}  // namespace gated
