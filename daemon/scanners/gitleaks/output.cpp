#include "scanners/gitleaks/output.hpp"

#include <algorithm>

#include "secrets/redact.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

int gitleaks_line(const json::value& leak, std::string_view key) {
  return static_cast<int>(std::clamp<std::int64_t>(integer_at(leak, key), 0, 1 << 30));
}

std::string gitleaks_text(const json::value& leak, std::string_view key) {
  const std::string secret = text_at(leak, "Secret");
  const std::string text = text_at(leak, key);
  return safe_detail(secret.size() < 8 ? text : replace_all(text, secret, redaction_mark));
}

}  // namespace

std::optional<std::vector<GitleaksLeak>> parse_gitleaks_report(std::string_view text) {
  const std::optional<json::value> root = parse_json(text);
  if (!root || !root->is_array()) return std::nullopt;
  std::vector<GitleaksLeak> leaks;
  for (const json::value& leak : root->get_array()) {
    const std::string rule = gitleaks_text(leak, "RuleID");
    if (rule.empty()) return std::nullopt;
    Finding finding{
        .kind = Finding::Kind::secret,
        .scanner = "gitleaks",
        .rule = rule,
        .cwe = "CWE-798",
        .severity = Severity::high,
        // It takes any random-looking value near a word such as "key" for a secret.
        .low_confidence = rule == "generic-api-key",
        .path = text_at(leak, "File"),
        .line = gitleaks_line(leak, "StartLine"),
        .end_line = gitleaks_line(leak, "EndLine"),
        .message = gitleaks_text(leak, "Description"),
        .fix_hint = "Read it from the environment or a secret store, and revoke this one.",
        .fingerprint = fingerprint_of(text_at(leak, "Secret"))};
    leaks.push_back({std::move(finding), text_at(leak, "Secret")});
  }
  return leaks;
}

GitleaksLog parse_gitleaks_log(std::string_view text) {
  constexpr std::size_t longest_sound_log = 65536;
  constexpr std::string_view count_label = "scanned ~";
  GitleaksLog log;
  if (text.size() > longest_sound_log) return {.complains = true};
  for (const std::string_view line : split(text, '\n')) {
    if (const std::size_t at = line.find(count_label); at != line.npos) {
      const std::string_view rest = line.substr(at + count_label.size());
      log.bytes_scanned = parse_integer(rest.substr(0, rest.find(' ')));
    }
    log.complains = log.complains || contains(line, "ERR") || contains(line, "FTL") ||
                    (contains(line, "WRN") && !contains(line, "leaks found"));
  }
  return log;
}

}  // namespace gated::scanners
