#include "scan/cache/result_json.hpp"

namespace gated::scan {

json::object encode_finding(const Finding& finding) {
  json::object stored{{"kind", name_of(finding.kind)},
                      {"scanner", finding.scanner},
                      {"rule", finding.rule},
                      {"cwe", finding.cwe},
                      {"severity", name_of(finding.severity)},
                      {"low_confidence", finding.low_confidence},
                      {"line", finding.line},
                      {"end_line", finding.end_line},
                      {"message", finding.message},
                      {"fix_hint", finding.fix_hint},
                      {"fingerprint", finding.fingerprint},
                      {"suppressed", finding.suppressed},
                      {"advises_only", finding.advises_only}};
  if (finding.steps.empty()) return stored;
  stored["steps"] = json_list(finding.steps, [](const FlowStep& step) {
    return json::object{{"path", step.path}, {"line", step.line}, {"note", step.note}};
  });
  return stored;
}

Finding decode_finding(const json::value& stored) {
  std::vector<FlowStep> steps;
  for (const json::value& step : array_at(stored, "steps")) {
    steps.push_back(
        {text_at(step, "path"), static_cast<int>(integer_at(step, "line")), text_at(step, "note")});
  }
  return {.kind = parse_kind(text_at(stored, "kind")),
          .scanner = text_at(stored, "scanner"),
          .rule = text_at(stored, "rule"),
          .cwe = text_at(stored, "cwe"),
          .severity = parse_severity(text_at(stored, "severity")).value_or(Severity::critical),
          .low_confidence = flag_at(stored, "low_confidence"),
          .line = static_cast<int>(integer_at(stored, "line")),
          .end_line = static_cast<int>(integer_at(stored, "end_line")),
          .message = text_at(stored, "message"),
          .fix_hint = text_at(stored, "fix_hint"),
          .fingerprint = text_at(stored, "fingerprint"),
          .suppressed = flag_at(stored, "suppressed"),
          .steps = std::move(steps),
          .advises_only = flag_at(stored, "advises_only")};
}

json::object encode_result(const Result& result) {
  return {{"coverage", static_cast<int>(result.coverage)},
          {"token", result.token},
          {"detail", result.detail},
          {"findings", json_list(result.findings, encode_finding)}};
}

std::optional<Result> decode_result(const json::value& stored) {
  const std::int64_t coverage = integer_at(stored, "coverage", -1);
  if (coverage < 0 || coverage >= static_cast<int>(Coverage::failed)) return std::nullopt;
  Result result{.coverage = static_cast<Coverage>(coverage),
                .token = text_at(stored, "token"),
                .detail = text_at(stored, "detail"),
                .cached = true};
  for (const json::value& finding : array_at(stored, "findings"))
    result.findings.push_back(decode_finding(finding));
  return result;
}

}  // namespace gated::scan
