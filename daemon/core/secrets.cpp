#include "core/secrets.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "support/text.hpp"

namespace gated {

std::string_view secret_rules_version() {
  return "0";
}

std::vector<SecretSpan> find_leaks(std::string_view text, std::string_view /*path*/) {
  static const RE2 token(
      R"((gh[pousr]_[A-Za-z0-9]{36,}|AKIA[A-Z0-9]{16}|xox[abprs]-[A-Za-z0-9-]{20,}|sk-[\w-]{40,}))",
      RE2::Latin1);
  std::vector<SecretSpan> spans;
  re2::StringPiece rest(text.data(), text.size());
  re2::StringPiece match;
  while (RE2::FindAndConsume(&rest, token, &match)) {
    const std::size_t begin = match.data() - text.data();
    spans.push_back({begin, begin + match.size(), "provider-token"});
  }
  return spans;
}

class SecretScanner::State {
 public:
  std::string path;
  std::string text;
};

SecretScanner::SecretScanner(std::string_view path) : state_(std::make_unique<State>()) {
  state_->path = path;
}

SecretScanner::~SecretScanner() = default;

void SecretScanner::feed(std::string_view bytes) {
  std::copy_if(bytes.begin(), bytes.end(), std::back_inserter(state_->text),
               [](char c) { return c != 0; });
}

std::vector<Finding> SecretScanner::finish() {
  std::vector<Finding> findings;
  const std::string_view text = state_->text;
  for (const SecretSpan& span : find_leaks(text)) {
    const int line = 1 + std::count(text.begin(), text.begin() + span.begin, '\n');
    findings.push_back({Finding::Kind::secret, "secrets", std::string(span.rule), "CWE-798",
                        Severity::critical, false, state_->path, line, line, "Provider token",
                        "Read it from the environment.",
                        fingerprint_of(text.substr(span.begin, span.end - span.begin))});
  }
  return findings;
}

std::vector<Finding> find_secrets(std::string_view path, std::string_view content) {
  SecretScanner scanner(path);
  scanner.feed(content);
  return scanner.finish();
}

bool is_credential_file(std::string_view path) {
  return is_one_of(path.substr(path.rfind('/') + 1), {".env", ".netrc", ".pgpass", "id_rsa"});
}

}  // namespace gated
