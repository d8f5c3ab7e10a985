#include "scanners/registry.hpp"

namespace gated::scanners {

// Calls NAME_spec(), which NAME.cpp or NAME/scanner.cpp defines, so that it needs no header.
#define SCANNER(NAME)                       \
  [] {                                      \
    extern scan::ScannerSpec NAME##_spec(); \
    return NAME##_spec();                   \
  }()

scan::Registry registry() {
  return {
      SCANNER(secrets),
      SCANNER(semgrep),
      SCANNER(gitleaks),
      SCANNER(codemender),
  };
}

}  // namespace gated::scanners
