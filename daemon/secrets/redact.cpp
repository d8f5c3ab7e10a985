#include "secrets/redact.hpp"

#include <algorithm>

#include "secrets/search.hpp"
#include "support/text.hpp"

namespace gated {

std::string redact(std::string_view text) {
  std::string result;
  std::size_t copied = 0;
  for (const SecretHit& hit : search_secrets(text, SearchPurpose::redact, {})) {
    result.append(text.substr(copied, hit.begin - copied)).append("[REDACTED]");
    result.append(std::count(text.begin() + hit.begin, text.begin() + hit.end, '\n'), '\n');
    copied = hit.end;
  }
  return result.append(text.substr(copied));
}

std::string safe_detail(std::string_view text, std::size_t bytes) {
  return std::string(cut(one_line(redact(text)), bytes));
}

}  // namespace gated
