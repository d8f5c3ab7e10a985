// The search for secrets, in a file and in what goes to a model.

#include <algorithm>

#include "fuzz.hpp"
#include "secrets/mask.hpp"
#include "secrets/redact.hpp"
#include "secrets/scanner.hpp"

namespace gated::fuzz {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = as_text(data, size);
  constexpr const char* paths[] = {"a.py",   ".env", "k8s/a.yaml", "web.config", ".netrc",
                                   "a.json", ""};
  const char* path = paths[size % std::size(paths)];
  for (const Finding& finding : find_secrets(path, text))
    require(finding.line > 0, "it has a line");
  find_masks(path, text);
  std::size_t end = 0;
  for (const SecretSpan& span : find_leaks(text, path)) {
    require(end <= span.begin && span.begin <= span.end && span.end <= size, "spans are in order");
    end = span.end;
  }
  require(std::ranges::count(redact(text), '\n') == std::ranges::count(text, '\n'), "lines stay");
  return 0;
}

}  // namespace gated::fuzz
