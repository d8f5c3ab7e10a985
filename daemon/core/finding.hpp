#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gated {

enum class Severity { low = 1, medium, high, critical };

// Any case; semgrep's INFO, WARNING and ERROR too.
std::optional<Severity> parse_severity(std::string_view word);
// By the bands of CVSS, from 0 to 10.
Severity severity_of_score(double score);
std::string_view name_of(Severity severity);

// One place on the way of untrusted data to a sink.
struct FlowStep {
  std::string path;
  int line = 0;
  std::string note;  // one line that quotes only names, such as "request data goes to load()"

  bool operator==(const FlowStep&) const = default;
};

// What a scanner saw in one version of one file. It holds no secret and no policy.
struct Finding {
  enum class Kind { code, secret, dependency };

  Kind kind = Kind::code;
  std::string scanner;  // its name in the registry
  std::string rule;     // steady from scan to scan; for CodeMender, the CWE
  std::string cwe;      // such as "CWE-78", or empty
  Severity severity = Severity::critical;
  bool low_confidence = false;
  std::string path;
  int line = 0;
  int end_line = 0;
  std::string message;  // redacted, one line
  std::string fix_hint;
  // A short digest of the flagged text less its white space, or of the secret. It survives a move.
  std::string fingerprint;
  bool suppressed = false;  // an inline marker such as `nosemgrep` covers it
  // For a flow through several functions: from the source to the sink, which is the last.
  std::vector<FlowStep> steps;
  // The input that shows the flaw. Only a model gives one, and then it wrote the other texts too.
  std::string trigger;
  bool advises_only = false;  // whatever the threshold

  bool operator==(const Finding&) const = default;
};

std::string_view name_of(Finding::Kind kind);
// Any other word is code.
Finding::Kind parse_kind(std::string_view name);

// Whether a CWE, such as "CWE-798", is that of a password or key in the code.
bool is_credential_cwe(std::string_view cwe);

// Its own file and those of its steps.
std::set<std::string> files_of(const Finding& finding);

// The fingerprint of flagged text or of a secret.
std::string fingerprint_of(std::string_view text);

// What people call a finding by. `occurrence` counts the earlier findings in the file that have the
// same rule and fingerprint; it is always 0 for a secret.
std::string finding_id(const Finding& finding, int occurrence);

}  // namespace gated
