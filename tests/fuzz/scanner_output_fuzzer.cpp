#include "fuzz.hpp"
#include "scanners/codemender/output.hpp"
#include "scanners/gitleaks/output.hpp"
#include "scanners/sarif/output.hpp"
#include "scanners/semgrep/output.hpp"
#include "support/text.hpp"

namespace gated::fuzz {
namespace {

bool is_fit_for_a_reply(const std::string& text) {
  return valid_utf8(text) == text && text.find_first_of("\n\r\x1b") == std::string::npos;
}

void check_findings(const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    require(finding.line >= 0, "no line is negative");
    require(is_fit_for_a_reply(finding.message), "a message is one clean line");
    require(is_fit_for_a_reply(finding.fix_hint), "a hint is one clean line");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = as_text(data, size);
  static const scan::SourceText source("import os\n# nosemgrep: a, b\nos.system(name)  # nosem\n");
  if (const auto report = scanners::parse_semgrep_report(text)) {
    for (const auto& entry : report->files) {
      check_findings(scanners::semgrep_findings(entry.second.matches, source, {}));
    }
  }
  if (const auto leaks = scanners::parse_gitleaks_report(text)) {
    for (const scanners::GitleaksLeak& leak : *leaks) check_findings({leak.finding});
  }
  if (const auto rows = scanners::parse_cm_report(text))
    check_findings(scanners::cm_findings(*rows, source));
  scanners::parse_gitleaks_log(text);

  static const std::set<std::string> files = {"app.py", "src/a b.py"};
  const scanners::SarifReport sarif = scanners::parse_sarif_report(text, "/work/tree", files);
  require(is_fit_for_a_reply(sarif.problem), "a problem is one clean line");
  for (const scanners::SarifResult& result : sarif.results) {
    require(result.path.empty() || files.contains(result.path), "no result leaves the snapshot");
    check_findings({scanners::sarif_finding("tool", result, source)});
  }

  const Finished done{Finished::End::exited, 0, std::string(text), std::string(text)};
  require(is_fit_for_a_reply(scanners::cm_find_coverage(done).detail),
          "a detail is one clean line");
  return 0;
}

}  // namespace gated::fuzz
