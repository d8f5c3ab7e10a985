#include "scanners/registry.hpp"

namespace gated::scanners {

// Calls NAME_spec(), which NAME.cpp or NAME/scanner.cpp defines, so that it needs no header.
#define SCANNER(NAME)                       \
  [] {                                      \
    extern scan::ScannerSpec NAME##_spec(); \
    return NAME##_spec();                   \
  }()

// The build defines this.
std::string_view source_digest(std::string_view name);

scan::Registry registry() {
  scan::Registry specs = {
      SCANNER(secrets), SCANNER(semgrep),    SCANNER(gitleaks), SCANNER(dependencies),
      SCANNER(sarif),   SCANNER(codemender), SCANNER(review),
  };
  for (scan::ScannerSpec& spec : specs) {
    if (spec.version.empty()) spec.version = source_digest(spec.name);
  }
  return specs;
}

}  // namespace gated::scanners
