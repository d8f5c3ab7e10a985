#include "core/redact.hpp"

#include "core/secrets.hpp"
#include "support/text.hpp"

namespace gated {

std::string redact(std::string_view text) {
  std::string result;
  std::size_t copied = 0;
  for (const SecretSpan& span : find_leaks(text)) {
    result.append(text.substr(copied, span.begin - copied)).append("[REDACTED]");
    copied = span.end;
  }
  return result.append(text.substr(copied));
}

std::string safe_detail(std::string_view text, std::size_t bytes) {
  return std::string(cut(one_line(redact(text)), bytes));
}

}  // namespace gated
