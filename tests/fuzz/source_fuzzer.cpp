// The readers of source code that run inside the daemon.

#include "findings/call_map.hpp"
#include "findings/outline.hpp"
#include "fuzz.hpp"
#include "scanners/review/neighbours.hpp"
#include "scanners/semgrep/bundles.hpp"
#include "scanners/semgrep/flow/pack.hpp"
#include "scanners/semgrep/flow/unread_checks.hpp"
#include "scanners/semgrep/inline_scripts.hpp"
#include "scanners/semgrep/notebook.hpp"

namespace gated::fuzz {
namespace {

void follow_flows(const std::string& path, std::string_view text) {
  using namespace scanners::flow;
  const Language language = language_of(path).value_or(Language::python);
  Knowledge known;
  known.tree.emplace(std::vector{path}, std::map<std::string, std::string>());
  const Outline& file =
      known.outlines[path].emplace(outline_of(path, language, text, pack_of(language).signs));
  require(file.source.code().size() == file.source.text().size(), "blanking moves nothing");
  if (file.calls.empty()) return;
  Inquiry inquiry(known);
  const int line = file.calls.back().line;
  passes_unread_check(file, {line, line, "", "any-path-traversal"}, inquiry);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = as_text(data, size);
  switch (size % 8) {
    case 0:
      scanners::inline_scripts("a.html", text);
      scanners::inline_scripts("a.vue", text);
      scanners::inline_scripts("a.pug", text);
      require(text.starts_with(scanners::affordable_markup(text)), "markup is cut only at its end");
      break;
    case 1:
      scanners::notebook_code(text);
      break;
    case 2:
      scanners::without_bundled_code(text);
      scanners::review::imports(text, "a/index.js");
      break;
    case 3:
      findings::outline_of(text);
      findings::call_map_of(text);
      break;
    default:
      follow_flows(std::vector{"a.py", "a.ts", "a.go", "A.java"}[size % 4], text);
  }
  return 0;
}

}  // namespace gated::fuzz
