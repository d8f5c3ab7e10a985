#include "findings/classes.hpp"

#include "support/text.hpp"

namespace gated::findings {
namespace {

struct FlawClass {
  std::string_view name;
  std::string_view cwes;
};

constexpr FlawClass flaw_classes[] = {
    {"Buffer overflow", "119 120 121 122 125 787"},
    {"Code injection", "94 95 470 917 1336"},
    {"Command injection", "77 78 88"},
    {"Cross-site request forgery", "352"},
    {"Cross-site scripting", "79 80 116"},
    {"Debug mode left on", "489"},
    {"Denial of service", "400 409 770 776 1333"},
    {"Exposed file or service", "552 605 668"},
    {"Format string", "134"},
    {"Header injection", "93 113"},
    {"Information leak", "200 209 532"},
    {"Injection of another kind", "74"},
    {"Integer overflow", "190 191"},
    {"Log injection", "117"},
    {"Mass assignment", "915"},
    {"Missing access check", "284 285 639 862 863"},
    {"Missing encryption", "256 311 312 319"},
    {"Missing or weak authentication", "287 306 307 384 521 613"},
    {"Null dereference", "476"},
    {"Open redirect", "601"},
    {"Path traversal", "22 23 36 73"},
    {"Permissive cross-origin policy", "346 942"},
    {"Predictable randomness", "330 338"},
    {"Prototype pollution", "1321"},
    {"Query injection (NoSQL, LDAP, XPath)", "90 643 943"},
    {"Race condition", "362 367"},
    {"Server-side request forgery", "918"},
    {"SQL injection", "89 564"},
    {"Too many privileges", "250 269 276 732"},
    {"Unchecked certificate or host key", "295 297 322"},
    {"Unchecked input", "20"},
    {"Unchecked signature", "345 347"},
    {"Unhandled error", "703"},
    {"Unrestricted upload", "434"},
    {"Unsafe cookie", "565 614 1004 1275"},
    {"Unsafe deserialisation", "502"},
    {"Unsafe temporary file", "377"},
    {"Unverified third-party code", "494 829 1357"},
    {"Use of freed memory", "415 416"},
    {"Weak cryptography", "326 327 328 329 916"},
    {"XML external entities", "611"},
};

}  // namespace

std::string_view class_of(const Finding& finding) {
  if (finding.kind == Finding::Kind::secret || is_credential_cwe(finding.cwe))
    return "Secret in the code";
  if (finding.cwe == "CWE-506") return "Malicious code";
  if (finding.kind == Finding::Kind::dependency) return "Vulnerable dependency";
  if (finding.cwe.empty()) return "Unclassified";
  const std::string_view number = std::string_view(finding.cwe).substr(finding.cwe.find('-') + 1);
  for (const FlawClass& known : flaw_classes) {
    if (is_listed(number, known.cwes)) return known.name;
  }
  return finding.cwe;
}

}  // namespace gated::findings
