#include "secrets/redact.hpp"

#include <algorithm>

#include "secrets/search.hpp"
#include "support/text.hpp"

namespace gated {

namespace {

std::string masked(std::string_view text, SearchPurpose purpose, const FileTraits& file) {
  std::string result;
  std::size_t copied = 0;
  for (const SecretHit& hit : search_secrets(text, purpose, file)) {
    result.append(text.substr(copied, hit.begin - copied)).append(redaction_mark);
    result.append(std::count(text.begin() + hit.begin, text.begin() + hit.end, '\n'), '\n');
    copied = hit.end;
  }
  return result.append(text.substr(copied));
}

}  // namespace

std::string redact(std::string_view text) {
  return masked(text, SearchPurpose::redact, {});
}

std::string redact(std::string_view text, std::string_view path) {
  return redact(masked(text, SearchPurpose::leak, traits_of_file(path)));
}

std::string safe_detail(std::string_view text, std::size_t bytes) {
  return std::string(cut(one_line(redact(text)), bytes));
}

}  // namespace gated
