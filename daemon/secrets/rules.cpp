#include "secrets/rules.hpp"

#include <fmt/format.h>

#include <map>

#include "secrets/formats.hpp"
#include "secrets/scanner.hpp"

namespace gated {

Finding secret_finding(const SecretRule& rule, int line, std::string fingerprint) {
  Finding finding;
  finding.kind = Finding::Kind::secret;
  finding.scanner = builtin_scanner;
  finding.rule = rule.id;
  finding.cwe = "CWE-798";
  finding.severity = rule.severity;
  finding.line = finding.end_line = line;
  finding.message = fmt::format("{} in plain text", rule.title);
  finding.fix_hint =
      "Load it from the environment or a secret store, and have it replaced if it was ever shared.";
  finding.fingerprint = std::move(fingerprint);
  return finding;
}

Finding mask_finding(int line, std::string fingerprint) {
  return {
      .scanner = builtin_scanner,
      .rule = "mask-as-value",
      .severity = Severity::high,
      .line = line,
      .end_line = line,
      .message = "This is the mask that gated shows in a secret's place, and not the real value.",
      .fix_hint =
          "Take the line back from the published version, or read the value from the "
          "environment.",
      .fingerprint = std::move(fingerprint)};
}

std::vector<Finding> builtin_rules() {
  std::map<std::string_view, SecretRule> by_id;
  for (const TokenFormat& format : token_formats()) by_id.emplace(format.rule.id, format.rule);
  for (const NamedFormat& format : named_formats()) by_id.emplace(format.rule.id, format.rule);
  for (const SecretRule& rule :
       {credential_file_rule, command_password_rule, assigned_rule, argument_rule, connection_rule,
        url_password_rule, auth_header_rule, signed_url_rule, armored_key_rule, putty_key_rule,
        web_key_rule, overflow_rule, der_key_rule, key_store_rule}) {
    by_id.emplace(rule.id, rule);
  }
  std::vector<Finding> rules = {mask_finding(0, "")};
  for (const auto& entry : by_id) rules.push_back(secret_finding(entry.second, 0, ""));
  return rules;
}

}  // namespace gated
