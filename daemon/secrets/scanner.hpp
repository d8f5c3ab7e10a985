#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/finding.hpp"

namespace gated {

inline constexpr const char* builtin_scanner = "secrets";

// Whether the secret was found by these patterns, so that `find_leaks` can find it again.
inline bool is_builtin(const Finding& finding) {
  return finding.scanner == builtin_scanner;
}

// Finds secrets in one file of any size and text encoding, in bounded memory.
class SecretScanner {
 public:
  // The path tells credential files from examples; it is empty for a commit message.
  explicit SecretScanner(std::string_view path);
  ~SecretScanner();

  void feed(std::string_view bytes);
  std::vector<Finding> finish();

 private:
  class State;
  std::unique_ptr<State> state_;
};

std::vector<Finding> find_secrets(std::string_view path, std::string_view content);

// Whether the name alone says that a file holds credentials, as `.env` or `id_rsa` does.
bool is_credential_file(std::string_view path);

struct SecretSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view rule;
};

// What must not reach a model, in order and without overlaps: all that `find_secrets` reports, and
// auth headers, URL passwords and high-entropy assignments. Placeholders and hashes are left out.
std::vector<SecretSpan> find_leaks(std::string_view text, std::string_view path = "");

}  // namespace gated
